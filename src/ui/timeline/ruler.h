#pragma once

#include "model/commands.h"
#include "ui/timeline/time_axis.h"

namespace raytoy::ui {

/// The times, the loop range and the waveform. A drag scrubs, moves an end of the loop, or marks a new loop.
class Ruler {
public:
    /// It takes the place of the next item, and is as wide as the axis.
    void draw(const State& state, const TimeAxis& axis, float height, Commands& commands);

private:
    void takePointer(const State& state, const TimeAxis& axis, bool isOnLoopStrip, Commands& commands);

    /// The end of the loop that stays while the other is dragged.
    std::optional<double> anchor_;
};

/// Seeks to the frame under the pointer, as it is pressed or moved.
void scrub(const TimeAxis& axis, Commands& commands);

}  // namespace raytoy::ui
