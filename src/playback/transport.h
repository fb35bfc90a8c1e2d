#pragma once

#include <chrono>

#include "base/stopwatch.h"
#include "project/frame_inputs.h"

namespace raytoy::playback {

/// The window's clock. A shader that feeds back moves by a fixed step, so that it reaches the frames that
/// `render` does however slowly it is drawn; any other follows the wall clock.
class Transport {
public:
    using Clock = std::chrono::steady_clock;

    /// Takes the time and the frame number from `inputs`.
    explicit Transport(const FrameInputs& inputs = {})
        : time_(inputs.time), delta_(inputs.timeDelta), frame_(inputs.frame) {}

    /// Goes on to the next frame, and returns when it is due.
    Clock::time_point advance(bool fixedStep);
    /// Lets the time that has passed count, without a new frame.
    void catchUp();
    /// Lets it not count.
    void resume() { sinceFrame_.restart(); }
    void seek(double time);
    void stamp(FrameInputs& inputs) const;

private:
    double time_;
    double delta_;
    int frame_;
    Stopwatch sinceFrame_;
    Clock::time_point due_;
};

}  // namespace raytoy::playback
