#include "project/frame_inputs.h"

#include <algorithm>
#include <cmath>

namespace raytoy {

Mouse scaled(Mouse mouse, Size from, Size to) {
    const auto scale = [&](Point& point) {
        point = {point.x * to.width / from.width, point.y * to.height / from.height};
    };
    if (mouse.pointer) scale(*mouse.pointer);
    scale(mouse.dragged);
    scale(mouse.pressed);
    return mouse;
}

int frameAt(double time, double framesPerSecond) {
    return static_cast<int>(std::clamp<double>(std::round(time * framesPerSecond), INT32_MIN, INT32_MAX - 1));
}

}  // namespace raytoy
