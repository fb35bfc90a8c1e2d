#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "io/image_reader.h"
#include "io/image_writer.h"
#include "support/temp_folder.h"

namespace raytoy::test {

using Rgb = std::array<int, 3>;

/// RGBA, top row first.
inline Image loadPicture(const Path& path) {
    return io::decodeImage(readFile(path), path);
}

inline Rgb rgbAt(const Image& image, int column, int row) {
    const uint8_t* pixel = image.at(column, row);
    return {pixel[0], pixel[1], pixel[2]};
}

inline int difference(Rgb left, Rgb right) {
    return std::max(
        {std::abs(left[0] - right[0]), std::abs(left[1] - right[1]), std::abs(left[2] - right[2])});
}

/// The share of pixels whose colours are within `tolerance` of each other.
inline double likeness(const Image& left, const Image& right, int tolerance = 0) {
    if (left.size() != right.size()) return 0;
    double alike = 0;
    for (int row = 0; row < left.size().height; ++row) {
        for (int column = 0; column < left.size().width; ++column) {
            alike += difference(rgbAt(left, column, row), rgbAt(right, column, row)) <= tolerance ? 1 : 0;
        }
    }
    return alike / static_cast<double>(left.size().area());
}

/// A PNG's bytes, from its colours with the top row first.
inline std::string pngOf(Size size, const std::vector<Rgb>& colors) {
    Image image(size, 3);
    uint8_t* next = image.at();
    for (const Rgb& color : colors) {
        for (const int part : color) *next++ = static_cast<uint8_t>(part);
    }
    return io::encodeImage(image, io::ImageFormat::Png);
}

/// A Shadertoy shader with these statements, which set `o` from the pixel `p`.
inline std::string toy(const std::string& statements, const std::string& before = "") {
    return before + "\nvoid mainImage(out vec4 o, vec2 p) {\n" + statements + "\n}\n";
}

}  // namespace raytoy::test
