#pragma once

#include <algorithm>
#include <utility>

#include "project/frame_inputs.h"
#include "sound/playhead.h"

namespace raytoy::playback {

/// Keeps the time of the window's playback. It is told the wall clock, in seconds, and never reads one.
class Transport {
public:
    enum class Stepping {
        /// Each frame is at the clock's time.
        Free,
        /// The same, rounded to the times at which sound is cheap to analyse.
        Rounded,
        /// For feedback: frames lie on steps of 1/60 s, and skip some to keep up with the clock.
        OnGrid,
        /// No step is skipped, however slowly frames are drawn.
        Fixed,
    };

    /// Starts at the time and the frame of `inputs`.
    explicit Transport(FrameInputs inputs = {}) : position_(std::move(inputs)) {}

    /// `running` says whether the time from now to the next call counts.
    void tick(double now, bool running);
    void setSpeed(double speed) { speed_ = speed; }
    /// After a start or a seek, the time waits this long for the sound to come out of the device.
    void setLatency(double seconds) { latency_ = seconds; }
    /// Goes on to the next frame, and returns how many seconds early that is.
    double advance(Stepping stepping);
    /// Moves the time on to the clock's, without a new frame.
    void catchUp() { position_.time += std::max(0.0, std::exchange(elapsed_, 0)); }
    void seek(double time);
    /// Goes back to the start of a loop without a break. `carried` seconds have run since then.
    void wrap(double time, double carried);
    /// Its loop is left empty.
    sound::Playhead playhead() const;

    double time() const { return position_.time; }
    /// Sets the time, its step and the frame.
    void stamp(FrameInputs& inputs) const;

private:
    FrameInputs position_;
    std::optional<double> lastTick_;
    /// The running time that no frame has used yet.
    double elapsed_ = 0;
    double speed_ = 1;
    double latency_ = 0;
};

}  // namespace raytoy::playback
