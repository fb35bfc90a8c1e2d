#include "model/output_name.h"

#include <fmt/format.h>

#include "base/diagnostic.h"

namespace raytoy {

const FileFormat& outputFormatOf(const std::string& output) {
    static const FileFormat rawFrames = {.name = "Raw frames", .kind = MediaKind::Video, .alpha = true};
    if (output == "-") return rawFrames;
    if (const FileFormat* format = fileFormatOf(toPath(output)); format && format->writable()) return *format;
    throw UsageError({output}, fmt::format("the output's name must end in one of {}, or be - for raw frames",
                                           writableEndings()));
}

}  // namespace raytoy
