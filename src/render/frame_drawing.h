#pragma once

#include "project/timeline.h"
#include "render/renderer.h"
#include "render/sample_accumulator.h"

/// Replay and supersampling, which the window and exports share so that they give the same pixels. Each
/// function returns false or nothing if `budget` stopped it.
namespace raytoy::render {

/// Advances the feedback through the frames from `begin` up to but not including `end`.
bool replayHistory(Renderer& renderer, const Timeline& timeline, int begin, int end,
                   const SliceBudget& budget);

/// Rewinds, replays the frames before `frame` if a pass feeds back, and draws that one.
bool playTo(Renderer& renderer, const Timeline& timeline, int frame, const SliceBudget& budget = {});

struct SampleOptions {
    int samples = 1;
    /// The samples are spread over this many seconds from the frame's time on.
    double shutterSeconds = 0;
    int channels = 3;
    SampleType type = SampleType::Byte;
    /// See DrawOptions::band.
    std::optional<Rect> band;
    /// Called after each of several samples.
    std::function<void(const SampleAccumulator&)> sampled;
    /// Otherwise a sample below zero counts as zero.
    bool keepsNegatives = false;
};

/// A picture that is read again in the next frame cannot be sampled elsewhere or at another time.
inline bool canSupersample(const PassGraph& graph) {
    return !graph.hasHistory[graph.output];
}

/// The mean of the samples of one frame, top row first. The feedback must have been advanced to that frame,
/// and is left as it is.
std::optional<Image> sampleFrame(Renderer& renderer, const FrameInputs& inputs, const SampleOptions& options,
                                 const SliceBudget& budget);

}  // namespace raytoy::render
