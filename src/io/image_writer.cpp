#include "io/image_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/png_record.h"
#include "io/zlib_compressor.h"

namespace raytoy::io {
namespace {

unsigned char* compressForStb(const unsigned char* bytes, int size, int* packedSize, int level) {
    ZlibCompressor compressor(level);
    // Of this room, only the pages that get written cost memory.
    void* packed = std::malloc(compressor.bound(static_cast<size_t>(size)));
    if (packed) *packedSize = static_cast<int>(compressor.compress(bytes, static_cast<size_t>(size), packed));
    return static_cast<unsigned char*>(packed);
}

}  // namespace
}  // namespace raytoy::io

// Static, because Dear ImGui may bring a shared stb with the same names.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBIW_ZLIB_COMPRESS raytoy::io::compressForStb
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, static_cast<size_t>(size))
#include <stb_image_write.h>
#include "io/image_formats.h"

namespace raytoy::io {
namespace {

constexpr int pngUpFilter = 2;
constexpr int pngLevel = 2;
constexpr int jpegQuality = 95;

// stb counts the filtered bytes, and the slightly larger compressed ones, in an int.
constexpr size_t mostPngBytes = size_t{INT32_MAX} / 8 * 7;
static_assert((size_t{limits::pictureSide} * 6 + 1) * limits::pictureSide < mostPngBytes);

void appendToString(void* string, void* bytes, int size) {
    static_cast<std::string*>(string)->append(static_cast<const char*>(bytes), static_cast<size_t>(size));
}

void putBigEndian(std::string& bytes, size_t offset, uint32_t number) {
    for (size_t index = 0; index < 4; ++index)
        bytes[offset + index] = static_cast<char>(number >> (24 - 8 * index));
}

std::string encodeBytePng(const Image& image) {
    static std::once_flag configured;
    std::call_once(configured, [] {
        stbi_write_force_png_filter = pngUpFilter;
        stbi_write_png_compression_level = pngLevel;
    });
    std::string png;
    const auto [width, height] = image.size();
    if (!stbi_write_png_to_func(appendToString, &png, width, height, image.channels(), image.at(), 0)) {
        throw Error(fmt::format("not enough memory to encode a PNG of {}x{}", width, height));
    }
    return png;
}

/// stb writes only 8 bits. The Up filter ignores how wide a pixel is, so the rows are those of an 8-bit image
/// of twice the width, and only the header differs.
std::string encodeShortPng(const Image& image) {
    const auto [width, height] = image.size();
    if (image.byteCount() + static_cast<size_t>(height) >= mostPngBytes)
        throw Error(fmt::format("{}x{} with alpha is too large for a 16-bit PNG; use EXR", width, height));
    Image bytes({2 * width, height}, image.channels());
    for (size_t index = 0; index < image.byteCount() / 2; ++index) {
        bytes.at()[2 * index] = static_cast<uint8_t>(image.at<uint16_t>()[index] >> 8);
        bytes.at()[2 * index + 1] = static_cast<uint8_t>(image.at<uint16_t>()[index]);
    }
    std::string png = encodeBytePng(bytes);
    constexpr size_t typeAt = 12;
    constexpr size_t widthAt = 16;
    constexpr size_t depthAt = 24;
    constexpr size_t checksumAt = 29;
    putBigEndian(png, widthAt, static_cast<uint32_t>(width));
    png[depthAt] = 16;
    putBigEndian(png, checksumAt, libdeflate_crc32(0, png.data() + typeAt, checksumAt - typeAt));
    return png;
}

std::string encodePng(const Image& image, const std::string& sourceRecord) {
    std::string png = image.type() == SampleType::Short ? encodeShortPng(image) : encodeBytePng(image);
    if (!sourceRecord.empty()) insertPngRecord(png, sourceRecord);
    return png;
}

std::string encodeJpeg(const Image& image) {
    std::string jpeg;
    const auto [width, height] = image.size();
    stbi_write_jpg_to_func(appendToString, &jpeg, width, height, 3, image.at(), jpegQuality);
    return jpeg;
}

std::string encodePpm(const Image& image) {
    std::string ppm = fmt::format("P6\n{} {}\n255\n", image.size().width, image.size().height);
    ppm.append(image.at<char>(), image.byteCount());
    return ppm;
}

/// Row by row, as stb makes garbage of values that the format lacks, and a clamped copy could take gigabytes.
std::string encodeHdr(const Image& image) {
    constexpr float brightest = 1e38F;
    const auto [width, height] = image.size();
    std::string hdr = fmt::format("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {} +X {}\n", height, width);
    stbi__write_context context{};
    stbi__start_write_callbacks(&context, appendToString, &hdr);
    std::vector<float> samples(static_cast<size_t>(width) * 3);
    std::vector<unsigned char> scratch(static_cast<size_t>(width) * 4);
    for (int row = 0; row < height; ++row) {
        const float* source = image.at<float>(0, row);
        // NaN fails the comparison, and so becomes black.
        std::transform(source, source + samples.size(), samples.begin(),
                       [&](float value) { return value > 0 ? std::min(value, brightest) : 0.0F; });
        stbiw__write_hdr_scanline(&context, width, 3, scratch.data(), samples.data());
    }
    return hdr;
}

}  // namespace

std::string encodeImage(const Image& image, ImageFormat format, const std::string& sourceRecord) {
    assert((image.type() == SampleType::Float) == (format == ImageFormat::Hdr || format == ImageFormat::Exr));
    assert(image.type() != SampleType::Short || format == ImageFormat::Png);
    assert(image.channels() == 3 || format == ImageFormat::Png || format == ImageFormat::Exr);
    assert(std::max(image.size().width, image.size().height) <= limits::pictureSide);
    switch (format) {
        case ImageFormat::Png: return encodePng(image, sourceRecord);
        case ImageFormat::Jpeg: return encodeJpeg(image);
        case ImageFormat::Ppm: return encodePpm(image);
        case ImageFormat::Hdr: return encodeHdr(image);
        case ImageFormat::Exr: return encodeExr(image);
    }
    return {};
}

}  // namespace raytoy::io
