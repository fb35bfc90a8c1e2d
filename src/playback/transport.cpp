#include "playback/transport.h"

#include <cmath>

#include "base/stated_limits.h"

namespace raytoy::playback {

constexpr double stepsPerSecond = 60;

void Transport::tick(double now, bool running) {
    elapsed_ = lastTick_ ? elapsed_ + now - *lastTick_ : 0;
    lastTick_ = running ? std::optional(now) : std::nullopt;
}

double Transport::advance(Stepping stepping) {
    if (position_.frame < INT32_MAX - 1) ++position_.frame;
    if (stepping == Stepping::Free) {
        position_.timeDelta = std::max(elapsed_, 1e-4);
        catchUp();
        return 0;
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
    return std::max(0.0, -elapsed_);
}

void Transport::seek(double time) {
    position_ = {.time = time, .frame = frameAt(time, stepsPerSecond)};
    elapsed_ = 0;
}

void Transport::stamp(FrameInputs& inputs) const {
    inputs.time = position_.time;
    inputs.timeDelta = position_.timeDelta;
    inputs.frame = position_.frame;
    inputs.skips = position_.skips;
}

}  // namespace raytoy::playback
