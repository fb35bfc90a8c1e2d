#pragma once

#include <algorithm>
#include <utility>

#include "project/frame_inputs.h"

namespace raytoy::playback {

/// Keeps the time of the window's playback. It is told the wall clock, in seconds, and never reads one.
class Transport {
public:
    enum class Stepping {
        /// Each frame is at the clock's time.
        Free,
        /// For feedback: frames lie on steps of 1/60 s, and skip some to keep up with the clock.
        OnGrid,
        /// No step is skipped, however slowly frames are drawn.
        Fixed,
    };

    /// Starts at the time and the frame of `inputs`.
    explicit Transport(FrameInputs inputs = {}) : position_(std::move(inputs)) {}

    /// `running` says whether the time from now to the next call counts.
    void tick(double now, bool running);
    /// Goes on to the next frame, and returns how many seconds early that is.
    double advance(Stepping stepping);
    /// Moves the time on to the clock's, without a new frame.
    void catchUp() { position_.time += std::max(0.0, std::exchange(elapsed_, 0)); }
    void seek(double time);

    double time() const { return position_.time; }
    /// Sets the time, its step and the frame.
    void stamp(FrameInputs& inputs) const;

private:
    FrameInputs position_;
    std::optional<double> lastTick_;
    /// The running time that no frame has used yet.
    double elapsed_ = 0;
};

}  // namespace raytoy::playback
