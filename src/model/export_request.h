#pragma once

#include "base/file_formats.h"
#include "base/text.h"
#include "project/frame_inputs.h"

namespace raytoy {

struct FrameRange {
    int begin = 0;
    int end = 1;
};

/// At least one frame, from the frame nearest to `start`.
FrameRange framesOfClip(double start, double seconds, double framesPerSecond);

struct ExportRequest {
    /// Its ending picks the format; `%04d` is the frame number, and `-` is standard output.
    std::string output;
    /// The size, values, mouse and starting date. Without `frames`, this one frame is drawn as it stands.
    FrameInputs inputs;
    /// As playback reaches them.
    std::optional<FrameRange> frames;
    double framesPerSecond = 60;
    int samples = 1;
    /// The part of a frame's time, within 0..1, that its samples are spread over.
    double shutter = 0;
    bool alpha = false;
    bool includeSource = true;
    bool skipExisting = false;
    /// Overrides `specializes`.
    std::optional<bool> specialized;
    VideoQuality quality = VideoQuality::High;
    /// Bits a channel, if the user has named them: 8 or 16, which only PNG has a choice of.
    std::optional<int> depth;

    SampleType sampleType() const;
    /// Whether the controls are compiled in as constants: for a sequence, a video or a large still. It never
    /// depends on which of a sequence's frames are written, as constants round differently.
    bool specializes() const;
    /// Without `frames`, the one frame counts as frame 0.
    FrameRange frameRange() const;
    /// The file that a frame of that range goes to.
    Path pathOf(int frame) const;
};

/// Throws a UsageError for a request that contradicts itself, before any work is done.
void checkRequest(const ExportRequest& request);

/// The first file that the request would replace, if any.
std::optional<Path> firstExistingOutput(const ExportRequest& request);

}  // namespace raytoy
