#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// Playback, the screenshot button, the picture's size and speed, and a running export.
class TransportBar {
public:
    static float height(const State& state);
    void draw(const State& state, Commands& commands);

private:
    /// In seconds. It grows with time, but not under the user's hand.
    double span_ = 60;
};

}  // namespace raytoy::ui
