#pragma once

#include "base/file_formats.h"

/// What the name of an export's output says.
namespace raytoy {

/// For `-`, a format with no encoder: raw frames. Throws a UsageError that lists the known endings.
const FileFormat& outputFormatOf(const std::string& output);

/// Fills in `%d`, `%4d` and `%04d`, and makes `%%` one sign. Any other `%` stands for itself.
Path outputPathOf(const std::string& output, int frame);

bool hasFrameNumber(const std::string& output);

}  // namespace raytoy
