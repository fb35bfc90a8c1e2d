#pragma once

#include <cmath>

#include "project/frame_inputs.h"

namespace raytoy::playback {

/// The pointer and the keys as a shader sees them.
struct InputState {
    Mouse mouse;
    Keys keys;

    void movePointer(Point point, bool down) {
        mouse.pointer = point;
        if (down) mouse.dragged = {std::floor(point.x), std::floor(point.y)};
        if (down && !mouse.down) {
            mouse.pressed = mouse.dragged;
            mouse.clicked = true;
        }
        mouse.down = down;
    }

    /// False if that changes nothing.
    bool pressKey(size_t code, bool down) {
        if (code >= keys.held.size() || keys.held[code] == down) return false;
        keys.held[code] = down;
        (down ? keys.pressed : keys.released).set(code);
        if (down) keys.toggled.flip(code);
        return true;
    }

    /// Clears the key presses and the click that a frame has consumed. False if it had none.
    bool consume(const FrameInputs& frame) {
        keys.pressed &= ~frame.keys.pressed;
        keys.released &= ~frame.keys.released;
        mouse.clicked = mouse.clicked && !frame.mouse.clicked;
        return frame.keys.pressed.any() || frame.keys.released.any() || frame.mouse.clicked;
    }
};

}  // namespace raytoy::playback
