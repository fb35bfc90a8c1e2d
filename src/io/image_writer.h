#pragma once

#include <string>

#include "base/file_formats.h"
#include "base/image.h"

namespace raytoy::io {

using raytoy::ImageFormat;

/// A file's bytes. HDR and EXR take floats, PNG bytes or shorts, and the others bytes. Only PNG and EXR take
/// four channels. Any number of threads may encode at once. A PNG holds `sourceRecord`, if not empty (see
/// png_record.h).
std::string encodeImage(const Image& image, ImageFormat format, const std::string& sourceRecord = {});

}  // namespace raytoy::io
