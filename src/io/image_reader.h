#pragma once

#include <string_view>

#include "base/image.h"
#include "base/text.h"

namespace raytoy::io {

/// Decodes PNG (8 or 16 bits), JPEG, WebP, HDR, EXR, BMP, TGA, GIF, PPM, PGM or DDS to RGBA, upright as a
/// browser shows it, keeping the file's sample type. A corrupt image, or one past the stated limits, is an
/// Error that names `path`; a huge one is refused before its pixels are allocated.
Image decodeImage(std::string_view bytes, const Path& path);

}  // namespace raytoy::io
