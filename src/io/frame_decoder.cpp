#include "io/frame_decoder.h"

#include <fmt/format.h>

#include "base/stated_limits.h"

namespace raytoy::io {
namespace {

platform::Arguments frameCommand(const platform::Arguments& input, bool flip, std::optional<Size> size) {
    platform::Arguments arguments = {"-copyts", "-reinit_filter", "0"};
    arguments.insert(arguments.end(), input.begin(), input.end());
    // showinfo logs each frame's time. Numbering the frames after that keeps every version of ffmpeg from
    // dropping or repeating any.
    addWords(
        arguments,
        fmt::format("-map 0:V:0 -vf settb=AVTB,scale{},format=rgba,{}showinfo=checksum=0,setpts=N/TB -r 1 "
                    "-flush_packets 1 -f rawvideo pipe:1",
                    size ? fmt::format("={}:{}", size->width, size->height) : "", flip ? "vflip," : ""));
    return arguments;
}

/// The word after `label` in a line of showinfo.
std::string_view fieldOf(std::string_view line, std::string_view label) {
    const size_t place = line.find(label);
    if (place == std::string_view::npos) return {};
    const std::string_view rest = trim(line.substr(place + label.size()));
    return rest.substr(0, rest.find(' '));
}

}  // namespace

FrameDecoder::FrameDecoder(const platform::Arguments& input, std::string name, bool flip,
                           std::optional<Size> size)
    : Decoder("ffmpeg", frameCommand(input, flip, size), std::move(name)), size_(size) {}

std::optional<DecodedFrame> FrameDecoder::next(const KeepGoing& keepGoing) {
    std::optional<std::string> line;
    // A file's title is logged too, and may say anything.
    do {
        line = logLineWith("] n:", keepGoing);
    } while (line && !line->starts_with("[Parsed_showinfo"));
    if (!line) return std::nullopt;
    if (!size_) {
        const std::vector<std::string_view> sides = split(fieldOf(*line, " s:"), 'x');
        size_ = {parseInteger(sides.front()).value_or(0), parseInteger(sides.back()).value_or(0)};
    }
    if (size_->width < 1 || size_->height < 1 || size_->area() > limits::imagePixels)
        throw failure(
            fmt::format("frames of {}x{} are past the limit for an image", size_->width, size_->height));
    auto image = std::make_shared<Image>(*size_, 4);
    if (read({image->at<char>(), image->byteCount()}, keepGoing) < image->byteCount()) return std::nullopt;
    return DecodedFrame{parseNumber(fieldOf(*line, " pts:")).value_or(0) / 1e6, std::move(image)};
}

}  // namespace raytoy::io
