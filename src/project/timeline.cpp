#include "project/timeline.h"

#include <algorithm>
#include <cmath>

namespace raytoy {

Timeline Timeline::leadingTo(const FrameInputs& inputs) {
    const bool wasLate = !inputs.skips.empty() && inputs.skips.back().frame == inputs.frame;
    const double rate = (wasLate ? 1.0 + inputs.skips.back().steps : 1) / inputs.timeDelta;
    return {inputs, std::abs(rate - std::round(rate)) < 1e-12 * rate ? std::round(rate) : rate};
}

FrameInputs Timeline::inputsAt(double time) const {
    FrameInputs inputs = origin;
    inputs.date[3] += time - origin.time;
    inputs.time = time;
    inputs.timeDelta = 1 / framesPerSecond;
    inputs.frame = frameAt(time, framesPerSecond);
    inputs.skips.clear();
    return inputs;
}

FrameInputs Timeline::inputsOfFrame(int frame) const {
    const auto isPast = [&](const Skip& skip) { return skip.frame <= frame; };
    const std::vector<Skip> past(origin.skips.begin(), std::ranges::partition_point(origin.skips, isPast));
    double steps = frame;
    for (const Skip& skip : past) steps += skip.steps;
    FrameInputs inputs = inputsAt(steps / framesPerSecond);
    inputs.frame = frame;
    if (!past.empty() && past.back().frame == frame)
        inputs.timeDelta = (1.0 + past.back().steps) / framesPerSecond;
    inputs.skips = past;
    return inputs;
}

}  // namespace raytoy
