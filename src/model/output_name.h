#pragma once

#include "base/file_formats.h"
#include "base/numbered_name.h"

/// What the name of an export's output says.
namespace raytoy {

/// For `-`, a format with no encoder: raw frames. Throws a UsageError that lists the known endings.
const FileFormat& outputFormatOf(const std::string& output);

}  // namespace raytoy
