#include <algorithm>
#include <array>
#include <cstring>

#include "io/image_formats.h"

namespace raytoy::io {
namespace {

using ChannelMasks = std::array<uint32_t, 4>;
using DdsColor = std::array<uint8_t, 4>;

/// A channel with no mask is zero, or for alpha opaque.
DdsColor unpackColor(uint32_t bits, const ChannelMasks& masks) {
    DdsColor color = {0, 0, 0, 255};
    for (size_t channel = 0; channel < 4; ++channel) {
        const uint64_t mask = masks[channel];
        if (mask != 0) color[channel] = static_cast<uint8_t>(((bits & mask) * 255 + mask / 2) / mask);
    }
    return color;
}

uint8_t weightedMean(uint32_t first, uint32_t second, uint32_t step, uint32_t steps) {
    return static_cast<uint8_t>((first * (steps - step) + second * step + steps / 2) / steps);
}

std::array<DdsColor, 4> blockPalette(std::string_view block, bool mayBeClear) {
    constexpr ChannelMasks masks = {0xF800, 0x07E0, 0x001F, 0};
    const uint32_t first = numberAt(block, 0, 2);
    const uint32_t second = numberAt(block, 2, 2);
    std::array<DdsColor, 4> palette = {unpackColor(first, masks), unpackColor(second, masks)};
    const uint32_t steps = mayBeClear && first <= second ? 2 : 3;
    for (uint32_t step = 1; step < steps; ++step) {
        for (size_t channel = 0; channel < 4; ++channel)
            palette[1 + step][channel] = weightedMean(palette[0][channel], palette[1][channel], step, steps);
    }
    return palette;
}

uint8_t dxt5Alpha(std::string_view block, size_t texel) {
    const uint32_t first = numberAt(block, 0, 1);
    const uint32_t second = numberAt(block, 1, 1);
    const uint32_t code = numberAt(block, 2 + texel / 8 * 3, 3) >> (texel % 8 * 3) & 7;
    if (code < 2) return static_cast<uint8_t>(code == 0 ? first : second);
    if (first > second) return weightedMean(first, second, code - 1, 7);
    if (code < 6) return weightedMean(first, second, code - 1, 5);
    return code == 6 ? 0 : 255;
}

Image decodeDxt(std::string_view data, Size size, int number, const Path& path) {
    const size_t blockBytes = number == 1 ? 8 : 16;
    if (data.size() < Size{(size.width + 3) / 4, (size.height + 3) / 4}.area() * blockBytes)
        throw imageError(path, "it is cut short");
    Image image(size, 4);
    for (int top = 0; top < size.height; top += 4) {
        for (int left = 0; left < size.width; left += 4, data.remove_prefix(blockBytes)) {
            const std::string_view colors = data.substr(blockBytes - 8);
            const std::array<DdsColor, 4> palette = blockPalette(colors, number == 1);
            for (size_t texel = 0; texel < 16; ++texel) {
                DdsColor color = palette[numberAt(colors, 4, 4) >> (2 * texel) & 3];
                if (number == 3)
                    color[3] =
                        static_cast<uint8_t>((numberAt(data, texel / 2, 1) >> (texel % 2 * 4) & 15) * 17);
                if (number == 5) color[3] = dxt5Alpha(data, texel);
                const int x = left + static_cast<int>(texel % 4);
                const int y = top + static_cast<int>(texel / 4);
                if (x < size.width && y < size.height) std::ranges::copy(color, image.at(x, y));
            }
        }
    }
    return image;
}

Image decodeMasked(std::string_view data, Size size, size_t pixelBytes, const ChannelMasks& masks,
                   const Path& path) {
    if (data.size() < size.area() * pixelBytes) throw imageError(path, "it is cut short");
    Image image(size, 4);
    for (size_t pixel = 0; pixel < size.area(); ++pixel)
        std::ranges::copy(unpackColor(numberAt(data, pixel * pixelBytes, pixelBytes), masks),
                          image.at() + 4 * pixel);
    return image;
}

/// Lookup tables come as floats.
Image decodeFloats(std::string_view data, Size size, size_t channels, const Path& path) {
    const size_t pixelBytes = channels * sizeof(float);
    if (data.size() < size.area() * pixelBytes) throw imageError(path, "it is cut short");
    Image image(size, 4, SampleType::Float);
    for (size_t pixel = 0; pixel < size.area(); ++pixel) {
        float* color = image.at<float>() + 4 * pixel;
        color[3] = 1;
        std::memcpy(color, data.data() + pixel * pixelBytes, pixelBytes);
    }
    return image;
}

}  // namespace

Image decodeDds(std::string_view bytes, const Path& path) {
    const auto field = [&](size_t offset) { return numberAt(bytes, offset, 4); };
    constexpr uint32_t hasAlpha = 0x1, hasCode = 0x4, isRgb = 0x40, isGrey = 0x20000,
                       isCubeOrVolume = 0x200200;
    const uint32_t flags = field(80);
    const std::string_view code = flags & hasCode ? bytes.substr(84, 4) : "";
    const size_t headerBytes = code == "DX10" ? 148 : 128;
    if (bytes.size() < headerBytes) throw imageError(path, "it is cut short");
    const Size size = checkedImageSize(field(16), field(12), path);
    if (field(112) & isCubeOrVolume)
        throw imageError(path, "it is a DDS cube or volume; save its faces or slices as PNG");
    const std::string_view data = bytes.substr(headerBytes);
    // DXGI gives each of these two numbers in a row, the second for sRGB.
    const auto isDxgi = [&](uint32_t first) { return code == "DX10" && field(128) - first < 2; };
    if (code == "DXT1" || isDxgi(71)) return decodeDxt(data, size, 1, path);
    if (code == "DXT3" || isDxgi(74)) return decodeDxt(data, size, 3, path);
    if (code == "DXT5" || isDxgi(77)) return decodeDxt(data, size, 5, path);
    if (isDxgi(28)) return decodeMasked(data, size, 4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}, path);
    if (code == std::string_view("t\0\0\0", 4) || (code == "DX10" && field(128) == 2))
        return decodeFloats(data, size, 4, path);
    if (code == "DX10" && field(128) == 6) return decodeFloats(data, size, 3, path);
    const uint32_t bits = field(88);
    if (code.empty() && (flags & (isRgb | isGrey)) && bits % 8 == 0 && bits >= 8 && bits <= 32) {
        const bool grey = (flags & isGrey) != 0;
        return decodeMasked(
            data, size, bits / 8,
            {field(92), field(grey ? 92 : 96), field(grey ? 92 : 100), flags & hasAlpha ? field(104) : 0},
            path);
    }
    throw imageError(
        path, "it is a DDS that is not DXT1, DXT3, DXT5, plain RGBA or 32-bit floats; save it as a PNG");
}

}  // namespace raytoy::io
