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

namespace raytoy::io {
namespace {

constexpr int pngUpFilter = 2;
constexpr int pngLevel = 2;
constexpr int jpegQuality = 95;

// stb counts the filtered bytes, and the slightly larger compressed ones, in an int.
static_assert((int64_t{limits::pictureSide} * 4 + 1) * limits::pictureSide < INT32_MAX / 8 * 7);

void appendToString(void* string, void* bytes, int size) {
    static_cast<std::string*>(string)->append(static_cast<const char*>(bytes), static_cast<size_t>(size));
}

std::string encodePng(const Image& image, const std::string& sourceRecord) {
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
    assert(image.type() == (format == ImageFormat::Hdr ? SampleType::Float : SampleType::Byte));
    assert(image.channels() == 3 || (image.channels() == 4 && format == ImageFormat::Png));
    assert(std::max(image.size().width, image.size().height) <= limits::pictureSide);
    switch (format) {
        case ImageFormat::Png: return encodePng(image, sourceRecord);
        case ImageFormat::Jpeg: return encodeJpeg(image);
        case ImageFormat::Ppm: return encodePpm(image);
        case ImageFormat::Hdr: return encodeHdr(image);
    }
    return {};
}

}  // namespace raytoy::io
