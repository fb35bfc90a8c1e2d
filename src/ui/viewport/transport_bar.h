#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// Playback, the screenshot button, the picture's size and speed, and a running export.
class TransportBar {
public:
    static float height(const State& state);
    void draw(const State& state, UiOutput& out);

private:
    void drawTimeBar(const State& state, Commands& commands);

    /// The time bar's length in seconds, without a loop. It grows with time, but not during a drag.
    double span_ = 60;
    /// What the loop button turns on: the last loop that was set.
    TimeRange lastLoop_ = {0, 5};
};

}  // namespace raytoy::ui
