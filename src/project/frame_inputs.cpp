#include "project/frame_inputs.h"

#include <algorithm>
#include <cmath>

namespace raytoy {

FrameInputs atFrame(FrameInputs start, int frame, double framesPerSecond) {
    start.frame = frame;
    start.time = frame / framesPerSecond;
    start.timeDelta = 1 / framesPerSecond;
    start.date[3] += start.time;
    return start;
}

int frameAt(double time, double framesPerSecond) {
    return static_cast<int>(std::clamp<double>(std::round(time * framesPerSecond), INT32_MIN, INT32_MAX - 1));
}

}  // namespace raytoy
