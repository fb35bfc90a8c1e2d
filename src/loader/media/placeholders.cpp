#include "loader/media/placeholders.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "loader/media/font_atlas.h"

namespace raytoy::loader {
namespace {

/// `shade(x, y, channel)` gives a number within 0..1.
template <typename Function>
Image paintTexels(Size size, int channels, Function shade) {
    Image image(size, channels);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            for (int channel = 0; channel < channels; ++channel) {
                const double value = std::clamp<double>(shade(x, y, channel), 0, 1);
                image.at(x, y)[channel] = static_cast<uint8_t>(std::lround(value * 255));
            }
        }
    }
    return image;
}

double whiteNoise(int x, int y, int channel) {
    auto bits = static_cast<uint64_t>(x + 1) * 0x9E3779B97F4A7C15U +
                static_cast<uint64_t>(y) * 0xC2B2AE3D27D4EB4FU +
                static_cast<uint64_t>(channel) * 0x165667B19E3779F9U;
    for (int round = 0; round < 2; ++round) bits = (bits ^ bits >> 29) * 0xD6E8FEB86659FD93U;
    return static_cast<double>(bits >> 56) / 255;
}

/// Green and alpha repeat red and blue at an offset of (37, 17), which Shadertoy's usual 3D noise relies on.
Image rgbaNoise(int side) {
    return paintTexels({side, side}, 4, [side](int x, int y, int channel) {
        const int shifted = channel % 2;
        return whiteNoise((x - 37 * shifted + side) % side, (y - 17 * shifted + side) % side, channel / 2);
    });
}

/// Approximates blue noise: high-pass filters white noise, then equalises its histogram, three times.
Image blueNoise() {
    constexpr int tile = 64;
    constexpr size_t count = size_t{tile} * tile;
    std::array<std::vector<double>, 4> planes;
    for (int channel = 0; channel < 4; ++channel) {
        std::vector<double>& plane = planes[static_cast<size_t>(channel)];
        const auto at = [&](int x, int y) {
            return plane[static_cast<size_t>((y + tile) % tile * tile + (x + tile) % tile)];
        };
        for (int index = 0; index < tile * tile; ++index) plane.push_back(whiteNoise(index, 0, channel));
        for (int round = 0; round < 3; ++round) {
            std::vector<std::pair<double, size_t>> ranked;
            for (int index = 0; index < tile * tile; ++index) {
                const int x = index % tile;
                const int y = index / tile;
                const double around =
                    (at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1)) / 8 +
                    (at(x - 1, y - 1) + at(x + 1, y - 1) + at(x - 1, y + 1) + at(x + 1, y + 1)) / 12;
                ranked.emplace_back(at(x, y) - around, ranked.size());
            }
            std::sort(ranked.begin(), ranked.end());
            for (size_t rank = 0; rank < count; ++rank)
                plane[ranked[rank].second] = static_cast<double>(rank) / (count - 1);
        }
    }
    return paintTexels({1024, 1024}, 4, [&](int x, int y, int channel) {
        return planes[static_cast<size_t>(channel)][static_cast<size_t>(y % tile * tile + x % tile)];
    });
}

double bayer(int x, int y, int /*channel*/) {
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit) rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
    return rank * 4 / 255.0;
}

/// Soft, warm grey clouds that tile.
double neutral(int x, int y, int channel) {
    if (channel == 3) return 1;
    double sum = 0;
    for (int cell = 64; cell >= 4; cell /= 2) {
        const int cells = 256 / cell;
        const auto corner = [&](int right, int up) {
            return whiteNoise((x / cell + right) % cells, (y / cell + up) % cells, cell);
        };
        const double across = static_cast<double>(x % cell) / cell;
        const double blended =
            std::lerp(std::lerp(corner(0, 0), corner(1, 0), across),
                      std::lerp(corner(0, 1), corner(1, 1), across), static_cast<double>(y % cell) / cell);
        sum += (blended - 0.5) * std::sqrt(cell / 64.0);
    }
    return (0.52 + 0.3 * sum) * (1 - 0.07 * channel);
}

constexpr int skySide = 64;

double sky(int x, int y, int channel) {
    constexpr std::array zenith = {0.25, 0.45, 0.85, 1.0};
    constexpr std::array horizon = {0.85, 0.88, 0.92, 1.0};
    constexpr std::array ground = {0.25, 0.22, 0.18, 1.0};
    const int face = y / skySide;
    const double across = (x + 0.5) * 2 / skySide - 1;
    const double down = (y % skySide + 0.5) * 2 / skySide - 1;
    const double height = (face == 2 ? 1 : face == 3 ? -1 : -down) / std::hypot(across, down, 1.0);
    const auto part = static_cast<size_t>(channel);
    return std::lerp(horizon[part], (height > 0 ? zenith : ground)[part], std::sqrt(std::abs(height)));
}

using Shade = std::array<double, 3>;

/// The default size of a render, for filters that fetch texels by their pixel.
constexpr Size testPictureSize = {1280, 720};
constexpr Shade darkBackground = {0.07, 0.08, 0.1};

/// Draws one line of text, `height` pixels high, with its top left at `corner`.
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
    const double line = x % 80 < 2 || y % 80 < 2 ? 0.16 : 0;
    const double glow = 0.45 * y / height;
    return {darkBackground[0] + line + glow * x / width, darkBackground[1] + line + glow / 2,
            darkBackground[2] + line + glow};
}

/// Colour bars, a grey ramp, a shaded ball, a grid and words, so that any image filter shows what it does.
Image drawTestPicture() {
    Image image = paintTexels(testPictureSize, 4, [](int x, int y, size_t channel) {
        return channel == 3 ? 1 : testShadeAt(x, y)[channel];
    });
    const Image atlas = drawFontAtlas("Test picture");
    writeLine(image, atlas, "Test", {20, 80}, 208, {1, 1, 1});
    writeLine(image, atlas, "picture", {20, 256}, 208, {1, 1, 1});
    return image;
}

/// Light where the first is dark, so that a transition between the two is plain to see.
Image drawSecondTestPicture() {
    Image image = paintTexels(testPictureSize, 4, [](int x, int y, size_t channel) {
        const double distance =
            std::hypot(x - 0.24 * testPictureSize.width, y - 0.5 * testPictureSize.height);
        const double ring = 0.5 + 0.5 * std::clamp(6 * std::cos(distance / 14), -1.0, 1.0);
        constexpr std::array<double, 4> pale = {0.96, 0.93, 0.82, 1};
        constexpr std::array<double, 4> teal = {0.1, 0.62, 0.68, 1};
        return std::lerp(pale[channel], teal[channel], ring * std::exp(-distance / 330));
    });
    const Image atlas = drawFontAtlas("Next picture");
    writeLine(image, atlas, "Next", {500, 140}, 208, darkBackground);
    writeLine(image, atlas, "picture", {500, 316}, 208, darkBackground);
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
    Image image = paintTexels(
        {1280, 720}, 4, [](int, int, size_t channel) { return channel == 3 ? 1 : darkBackground[channel]; });
    const Image atlas = drawFontAtlas(join({lines.begin(), lines.end()}, ""));
    int top = 0;
    for (const std::string_view line : lines) {
        const Shade ink = line.starts_with('$') ? Shade{0.5, 0.9, 0.55} : Shade{0.85, 0.85, 0.85};
        writeLine(image, atlas, line, {lineHeight / 2, top += lineHeight}, lineHeight, ink);
    }
    return image;
}

Image flippedIf(bool flip, Image image) {
    if (flip) image.flipRows();
    return image;
}

Image planePlaceholder(const Media& media) {
    switch (media.placeholder) {
        case Placeholder::RgbaNoise256: return rgbaNoise(256);
        case Placeholder::RgbaNoise64: return rgbaNoise(64);
        case Placeholder::GreyNoise256: return paintTexels({256, 256}, 1, whiteNoise);
        case Placeholder::GreyNoise64: return paintTexels({64, 64}, 1, whiteNoise);
        case Placeholder::BlueNoise: return blueNoise();
        case Placeholder::Bayer: return paintTexels({8, 8}, 1, bayer);
        case Placeholder::Checker:
            return paintTexels({256, 256}, 4, [](int x, int y, int channel) {
                return channel == 3 ? 1 : (x / 32 + y / 32) % 2;
            });
        case Placeholder::FontAtlas: return flippedIf(media.flip, drawFontAtlas());
        case Placeholder::TestPicture: return flippedIf(media.flip, drawTestPicture());
        case Placeholder::SecondTestPicture: return flippedIf(media.flip, drawSecondTestPicture());
        case Placeholder::Transparent: return paintTexels({1, 1}, 4, [](int, int, int) { return 0.0; });
        case Placeholder::Terminal: return flippedIf(media.flip, drawTerminalPicture());
        default: return paintTexels({256, media.kind == TextureKind::Line ? 1 : 256}, 4, neutral);
    }
}

}  // namespace

Texels makePlaceholder(const Media& media) {
    constexpr int volumeSide = 32;
    if (media.kind == TextureKind::Cube) return {media.kind, paintTexels({skySide, 6 * skySide}, 4, sky), 6};
    if (media.kind != TextureKind::Volume) return {media.kind, planePlaceholder(media)};
    const int channels = media.placeholder == Placeholder::GreyVolume ? 1 : 4;
    return {media.kind, paintTexels({volumeSide, volumeSide * volumeSide}, channels, whiteNoise), volumeSide};
}

}  // namespace raytoy::loader
