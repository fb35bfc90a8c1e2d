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

Path outputPathOf(const std::string& output, int frame) {
    constexpr size_t mostWidthDigits = 3;
    std::string name;
    for (size_t at = 0; at < output.size(); ++at) {
        const size_t end = output[at] == '%' ? output.find_first_not_of("0123456789", at + 1) : output.npos;
        // `%20d` is a space from a web address, and then a d.
        const size_t widthDigits = end != output.npos && output[at + 1] == '0' ? mostWidthDigits : 1;
        if (end != output.npos && output[end] == 'd' && end - at - 1 <= widthDigits) {
            const int width = parseInteger(output.substr(at + 1, end - at - 1)).value_or(0);
            name += fmt::format("{:0{}}", frame, width);
            at = end;
        } else {
            name += output[at];
            if (output.compare(at, 2, "%%") == 0) ++at;
        }
    }
    return toPath(name);
}

bool hasFrameNumber(const std::string& output) {
    return outputPathOf(output, 0) != outputPathOf(output, 1);
}

}  // namespace raytoy
