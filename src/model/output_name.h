#pragma once

#include <variant>

#include "base/text.h"
#include "io/image_writer.h"
#include "io/video_writer.h"

/// What the name of an export's output says.
namespace raytoy {

struct RawFrames {};
using OutputFormat = std::variant<io::ImageFormat, io::VideoFormat, RawFrames>;

/// Throws a UsageError that lists the known endings.
OutputFormat outputFormatOf(const std::string& output);

/// Fills in `%d`, `%4d` and `%04d`, and makes `%%` one sign. Any other `%` stands for itself.
Path outputPathOf(const std::string& output, int frame);

bool hasFrameNumber(const std::string& output);

}  // namespace raytoy
