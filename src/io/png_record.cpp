#include "io/png_record.h"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <cassert>
#include <memory>
#include <optional>

#include "base/diagnostic.h"
#include "base/stated_limits.h"
#include "io/zlib_compressor.h"

namespace raytoy::io {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
/// A chunk's length, type and checksum.
constexpr size_t chunkFrameBytes = 12;
constexpr size_t pngHeaderEnd = pngSignature.size() + chunkFrameBytes + 13;
constexpr std::string_view recordKeyword = "raytoy\0"sv;

void appendBigEndian(std::string& bytes, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
}

uint32_t readBigEndian(std::string_view bytes) {
    uint32_t number = 0;
    for (const char byte : bytes.substr(0, 4)) number = number << 8 | static_cast<uint8_t>(byte);
    return number;
}

uint32_t checksumOf(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

Error damagedPng(const Path& path, std::string_view cause) {
    return Error({toUtf8(path)}, fmt::format("the PNG is damaged: {}", cause));
}

Error oversizeRecord(const Path& path) {
    return Error({toUtf8(path)}, fmt::format("the shader in the PNG is larger than the limit of {} MiB",
                                             limits::exportBytes / limits::mebibyte));
}

std::string inflateRecord(std::string_view packed, const Path& path) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    // The stream does not state its size, so the room grows until it fits.
    for (size_t room = packed.size() * 8 + 1024;; room *= 4) {
        std::string record(std::min(room, limits::exportBytes), '\0');
        size_t size = 0;
        const libdeflate_result result = libdeflate_zlib_decompress(
            decompressor.get(), packed.data(), packed.size(), record.data(), record.size(), &size);
        if (result == LIBDEFLATE_SUCCESS) return record.substr(0, size);
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) throw damagedPng(path, "its shader cannot be unpacked");
        if (room >= limits::exportBytes) throw oversizeRecord(path);
    }
}

/// `fields` is what follows the keyword: a compression flag and method, two names, and the text.
std::string unpackRecord(std::string_view fields, const Path& path) {
    const size_t languageEnd = fields.find('\0', 2);
    const size_t namesEnd = languageEnd == fields.npos ? fields.npos : fields.find('\0', languageEnd + 1);
    if (namesEnd == fields.npos) throw damagedPng(path, "its shader cannot be unpacked");
    const std::string_view text = fields.substr(namesEnd + 1);
    if (fields[0] != 0) return inflateRecord(text, path);
    // A program that edits metadata may have stored the text as it is.
    if (text.size() > limits::exportBytes) throw oversizeRecord(path);
    return std::string(text);
}

}  // namespace

void insertPngRecord(std::string& png, const std::string& record) {
    assert(png.starts_with(pngSignature) && png.size() >= pngHeaderEnd);
    ZlibCompressor compressor(6);
    std::string packed(compressor.bound(record.size()), '\0');
    packed.resize(compressor.compress(record.data(), record.size(), packed.data()));

    // Compressed, by zlib, with no language and no translated keyword.
    const std::string body = std::string("iTXt").append(recordKeyword).append("\1\0\0\0"sv).append(packed);
    std::string chunk;
    appendBigEndian(chunk, static_cast<uint32_t>(body.size() - 4));
    chunk += body;
    appendBigEndian(chunk, checksumOf(body));
    png.insert(pngHeaderEnd, chunk);
}

std::string readPngRecord(std::string_view png, const Path& path) {
    if (!png.starts_with(pngSignature)) throw Error({toUtf8(path)}, "not a PNG file");
    png.remove_prefix(pngSignature.size());
    std::optional<std::string_view> fields;
    for (std::string_view type; type != "IEND";) {
        const size_t length = readBigEndian(png);
        if (png.size() < chunkFrameBytes || length > png.size() - chunkFrameBytes) {
            throw damagedPng(path, "it is cut short");
        }
        if (checksumOf(png.substr(4, 4 + length)) != readBigEndian(png.substr(8 + length))) {
            throw damagedPng(path, "a checksum is wrong");
        }
        type = png.substr(4, 4);
        const std::string_view data = png.substr(8, length);
        if (!fields && type == "iTXt" && data.starts_with(recordKeyword))
            fields = data.substr(recordKeyword.size());
        png.remove_prefix(chunkFrameBytes + length);
    }
    if (!fields) {
        throw Error({toUtf8(path)},
                    "the PNG holds no shader: raytoy did not save it, or its source was left out");
    }
    return unpackRecord(*fields, path);
}

}  // namespace raytoy::io
