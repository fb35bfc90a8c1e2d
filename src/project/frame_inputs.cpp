#include "project/frame_inputs.h"

namespace raytoy {

FrameInputs atFrame(FrameInputs start, int frame, double framesPerSecond) {
    start.frame = frame;
    start.time = frame / framesPerSecond;
    start.timeDelta = 1 / framesPerSecond;
    start.date[3] += start.time;
    return start;
}

}  // namespace raytoy
