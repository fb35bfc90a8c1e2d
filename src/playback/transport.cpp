#include "playback/transport.h"

#include <cmath>

#include "base/stated_limits.h"
#include "sound/analyzer.h"

namespace raytoy::playback {

constexpr double stepsPerSecond = 60;

void Transport::tick(double now, bool running) {
    elapsed_ = lastTick_ ? elapsed_ + (now - *lastTick_) * speed_ : -latency_ * speed_;
    lastTick_ = running ? std::optional(now) : std::nullopt;
}

double Transport::advance(Stepping stepping) {
    if (position_.frame < INT32_MAX - 1) ++position_.frame;
    if (stepping == Stepping::Free || stepping == Stepping::Rounded) {
        const double now = position_.time + elapsed_;
        const double rounded = std::round(now * sound::cheapTimesPerSecond) / sound::cheapTimesPerSecond;
        const double time = std::max(position_.time, stepping == Stepping::Free ? now : rounded);
        position_.timeDelta = std::max(time - position_.time, 1e-4);
        position_.time = time;
        elapsed_ = now - time;
        return std::max(0.0, -elapsed_) / speed_;
    }
    const double steps =
        stepping == Stepping::Fixed ? 1 : std::clamp(std::floor(elapsed_ * stepsPerSecond), 1.0, 1e6);
    if (steps > 1 && position_.skips.size() < limits::recordedSkips)
        position_.skips.push_back({position_.frame, static_cast<int>(steps) - 1});
    position_.timeDelta = steps / stepsPerSecond;
    // A sum of steps would drift from the times that a replay computes.
    const double step = std::round(position_.time * stepsPerSecond);
    position_.time = position_.time == step / stepsPerSecond ? (step + steps) / stepsPerSecond
                                                             : position_.time + position_.timeDelta;
    // A late frame may be made up for, but only one.
    elapsed_ = std::min(elapsed_ - position_.timeDelta, 1 / stepsPerSecond);
    return std::max(0.0, -elapsed_) / speed_;
}

void Transport::seek(double time) {
    position_ = {.time = time, .frame = frameAt(time, stepsPerSecond)};
    elapsed_ = -latency_ * speed_;
}

void Transport::wrap(double time, double carried) {
    const double elapsed = elapsed_ + carried;
    seek(time);
    elapsed_ = elapsed;
}

sound::Playhead Transport::playhead() const {
    if (!lastTick_) return {position_.time};
    return {position_.time + elapsed_, *lastTick_, speed_};
}

void Transport::stamp(FrameInputs& inputs) const {
    inputs.time = position_.time;
    inputs.timeDelta = position_.timeDelta;
    inputs.frame = position_.frame;
    inputs.skips = position_.skips;
}

}  // namespace raytoy::playback
