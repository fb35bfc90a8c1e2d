#pragma once

#include <string_view>

#include "base/diagnostic.h"
#include "base/image.h"
#include "base/text.h"

/// The parts of `decodeImage` and `encodeImage` that stb does not supply.
namespace raytoy::io {

/// "cannot read the image: CAUSE".
Error imageError(const Path& path, std::string_view cause);
/// Throws an Error if there are no pixels, or too many.
Size checkedImageSize(int64_t width, int64_t height, const Path& path);

/// PGM and PPM, as text or binary, with any maximum.
bool isNetpbm(std::string_view bytes);
Image decodeNetpbm(std::string_view bytes, const Path& path);

/// The largest level of a flat texture that is uncompressed, DXT1, DXT3 or DXT5.
Image decodeDds(std::string_view bytes, const Path& path);

/// The first part of the file, as floats. Without R, G and B, its first channel is taken for grey.
Image decodeExr(std::string_view bytes, const Path& path);
/// Takes three or four float channels, and stores them as they are.
std::string encodeExr(const Image& image);

Image decodeWebp(std::string_view bytes, const Path& path);

/// Turns and mirrors `image` as the EXIF orientation in `bytes`, a JPEG or a PNG, says.
Image applyOrientation(Image image, std::string_view bytes);

/// The unsigned number in `count` bytes at `offset`; zero if the bytes end before it.
inline uint32_t numberAt(std::string_view bytes, size_t offset, size_t count, bool bigEndian = false) {
    if (offset > bytes.size() || count > bytes.size() - offset) return 0;
    uint32_t number = 0;
    for (size_t index = 0; index < count; ++index)
        number = number << 8 | static_cast<uint8_t>(bytes[offset + (bigEndian ? index : count - 1 - index)]);
    return number;
}

}  // namespace raytoy::io
