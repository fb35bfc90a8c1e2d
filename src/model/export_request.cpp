#include "model/export_request.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/stated_limits.h"
#include "model/output_name.h"

namespace raytoy {
namespace {

void checkExportNumbers(const ExportRequest& request) {
    const auto [width, height] = request.inputs.size;
    if (std::min(width, height) < 1 || std::max(width, height) > limits::pictureSide) {
        throw UsageError(fmt::format("the size is {}x{}, but each side must be from 1 to the limit of {}",
                                     width, height, limits::pictureSide));
    }
    if (request.samples < 1 || request.samples > limits::samples) {
        throw UsageError(fmt::format("the samples must number from 1 to the limit of {}", limits::samples));
    }
    if (!std::isfinite(request.framesPerSecond) || request.framesPerSecond <= 0) {
        throw UsageError("the frame rate must be a number above 0");
    }
    if (!(request.shutter >= 0 && request.shutter <= 1)) throw UsageError("the shutter must be from 0 to 1");
    if (request.shutter > 0 && request.samples == 1) {
        throw UsageError("a shutter spreads a frame's samples over time, so it needs more than one sample");
    }
    const auto [begin, end] = request.frameRange();
    if (request.frames && (begin < 0 || end <= begin)) {
        throw UsageError(
            fmt::format("there are no frames in {}:{}; A:B is A up to but not including B", begin, end));
    }
    if (request.frames && end > limits::frames) {
        throw UsageError(fmt::format("the frames go past the limit of {}", limits::frames));
    }
}

}  // namespace

FrameRange framesOfClip(double start, double seconds, double framesPerSecond) {
    // Capped just past the limit, so that the sum cannot overflow and checkRequest still refuses it.
    const int first = std::min(frameAt(start, framesPerSecond), limits::frames);
    return {first, first + std::clamp(frameAt(seconds, framesPerSecond), 1, limits::frames + 1)};
}

SampleType ExportRequest::sampleType() const {
    return depth == 16 ? SampleType::Short : outputFormatOf(output).depth;
}

bool ExportRequest::specializes() const {
    constexpr size_t manySamples = 1 << 24;
    const bool isClip = frames && (frames->end - frames->begin > 1 || hasFrameNumber(output));
    return specialized.value_or(isClip || inputs.size.area() * static_cast<size_t>(samples) >= manySamples);
}

FrameRange ExportRequest::frameRange() const {
    return frames.value_or(FrameRange{0, 1});
}

Path ExportRequest::pathOf(int frame) const {
    return numberedPath(output, frames ? frame : inputs.frame);
}

void checkRequest(const ExportRequest& request) {
    if (request.output.empty()) throw UsageError("the output has no name");
    const FileFormat& format = outputFormatOf(request.output);
    checkExportNumbers(request);

    const SourceLocation place = {request.output};
    const bool image = format.kind == MediaKind::Still;
    const auto [begin, end] = request.frameRange();
    if (image && end - begin > 1 && !hasFrameNumber(request.output)) {
        throw UsageError(place, "several frames need their number in the name, as in frame-%04d.png");
    }
    if (!image && hasFrameNumber(request.output)) {
        throw UsageError(place, fmt::format("a {} is one file, so its name takes no frame number",
                                            format.kind == MediaKind::Sound ? "sound" : "video"));
    }
    if (request.alpha && !format.alpha)
        throw UsageError(place, "only PNG, EXR and raw frames can keep alpha");
    if (request.depth == 16 ? !format.is(ImageFormat::Png)
                            : request.depth && format.depth != SampleType::Byte) {
        throw UsageError(place, fmt::format("{} cannot have a depth of {}; only PNG has a choice",
                                            format.name, *request.depth));
    }
    if (request.skipExisting && request.output == "-")
        throw UsageError("raw frames have no files that could be skipped");
}

std::optional<Path> firstExistingOutput(const ExportRequest& request) {
    if (request.output == "-") return std::nullopt;
    auto [frame, end] = request.frameRange();
    if (!hasFrameNumber(request.output)) end = std::min(end, frame + 1);
    for (; frame < end; ++frame) {
        std::error_code ignored;
        if (std::filesystem::exists(request.pathOf(frame), ignored)) return request.pathOf(frame);
    }
    return std::nullopt;
}

}  // namespace raytoy
