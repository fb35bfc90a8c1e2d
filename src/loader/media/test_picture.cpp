#include "loader/media/test_picture.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "base/text.h"
#include "loader/media/font_atlas.h"

namespace raytoy::loader {
namespace {

using Shade = std::array<double, 3>;

constexpr Size testPictureSize = {640, 360};
constexpr Shade darkGround = {0.07, 0.08, 0.1};

template <typename ShadeAt>
Image paintPicture(Size size, ShadeAt shadeAt) {
    Image image(size, 4);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Shade shade = shadeAt(x, y);
            std::ranges::transform(shade, image.at(x, y), [](double part) {
                return static_cast<uint8_t>(std::lround(std::clamp(part, 0.0, 1.0) * 255));
            });
            image.at(x, y)[3] = 255;
        }
    }
    return image;
}

/// `height` is a line's, and `corner` its top left.
void writeLine(Image& image, const Image& atlas, std::string_view text, Pixel corner, int height,
               const Shade& ink) {
    const int cell = atlas.size().width / 16;
    for (const char letter : text) {
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < height && corner.x + x < image.size().width; ++x) {
                const uint8_t distance = atlas.at(letter % 16 * cell + x * cell / height,
                                                  letter / 16 * cell + y * cell / height)[3];
                const double cover = std::clamp(0.5 + (130.0 - distance) * height / 256, 0.0, 1.0);
                uint8_t* pixel = image.at(corner.x + x, corner.y + y);
                for (size_t part = 0; part < ink.size(); ++part)
                    pixel[part] = static_cast<uint8_t>(
                        std::lerp(static_cast<double>(pixel[part]), ink[part] * 255, cover));
            }
        }
        corner.x += height * 7 / 16;
    }
}

Shade testShadeAt(int x, int y) {
    const auto [width, height] = testPictureSize;
    const double across = (x - width * 0.74) / (height * 0.26);
    const double up = (height * 0.4 - y) / (height * 0.26);
    if (const double depth = 1 - across * across - up * up; depth > 0) {
        const double light = std::max(0.0, 0.6 * up - 0.45 * across + 0.66 * std::sqrt(depth));
        const double highlight = std::pow(light, 60);
        return {0.12 + 0.85 * light + highlight, 0.05 + 0.42 * light + highlight,
                0.05 + 0.12 * light + highlight};
    }
    if (y >= height * 0.9) {
        const double grey = static_cast<double>(x) / width;
        return {grey, grey, grey};
    }
    if (y >= height * 0.75) {
        const int bar = 7 - x * 7 / width;
        return {bar & 2 ? 0.9 : 0.1, bar & 4 ? 0.9 : 0.1, bar & 1 ? 0.9 : 0.1};
    }
    const double line = x % 40 == 0 || y % 40 == 0 ? 0.16 : 0;
    const double glow = 0.45 * y / height;
    return {darkGround[0] + line + glow * x / width, darkGround[1] + line + glow / 2,
            darkGround[2] + line + glow};
}

}  // namespace

Image drawTestPicture() {
    Image image = paintPicture(testPictureSize, testShadeAt);
    const Image atlas = drawFontAtlas("Test picture");
    writeLine(image, atlas, "Test", {10, 40}, 104, {1, 1, 1});
    writeLine(image, atlas, "picture", {10, 128}, 104, {1, 1, 1});
    return image;
}

Image drawTerminalPicture() {
    constexpr std::array<std::string_view, 11> lines = {
        "$ ls shaders",
        "bloom.glsl   cursor.glsl   scanlines.glsl   waves.glsl",
        "$ wc -l shaders/*",
        "   52 shaders/bloom.glsl",
        "  118 shaders/cursor.glsl",
        "   31 shaders/scanlines.glsl",
        "   74 shaders/waves.glsl",
        "  275 total",
        "$ echo this stands in for the terminal",
        "this stands in for the terminal",
        "$"};
    constexpr int lineHeight = 40;
    Image image = paintPicture({1280, 720}, [](int, int) { return darkGround; });
    const Image atlas = drawFontAtlas(join({lines.begin(), lines.end()}, ""));
    int top = 0;
    for (const std::string_view line : lines) {
        const Shade ink = line.starts_with('$') ? Shade{0.5, 0.9, 0.55} : Shade{0.85, 0.85, 0.85};
        writeLine(image, atlas, line, {lineHeight / 2, top += lineHeight}, lineHeight, ink);
    }
    return image;
}

}  // namespace raytoy::loader
