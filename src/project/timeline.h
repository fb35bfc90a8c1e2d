#pragma once

#include "project/frame_inputs.h"

namespace raytoy {

/// The inputs of a playback at any time. The window, exports and replays all take their frames from here.
struct Timeline {
    /// The inputs at one moment, which need not be the start.
    FrameInputs origin;
    double framesPerSecond = 60;

    /// The playback that led up to `inputs`, at the rate that their time step tells.
    static Timeline leadingTo(const FrameInputs& inputs);

    /// The date moves with the time, and the frame is the nearest one.
    FrameInputs inputsAt(double time) const;
    /// Counts the steps that `origin.skips` says were skipped.
    FrameInputs inputsOfFrame(int frame) const;
};

}  // namespace raytoy
