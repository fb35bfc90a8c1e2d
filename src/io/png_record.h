#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

/// The record of a shader inside a PNG: a compressed iTXt chunk with the keyword "raytoy".
namespace raytoy::io {

/// Puts the chunk, holding UTF-8 `record`, right after the header of `png`.
void insertPngRecord(std::string& png, const std::string& record);

/// Throws an Error that names `path` and tells apart: no PNG, a damaged one, and one without the chunk.
std::string readPngRecord(std::string_view png, const Path& path);

}  // namespace raytoy::io
