#pragma once

#include "model/commands.h"
#include "ui/timeline/time_axis.h"

namespace raytoy::ui {

/// A row for each control: its name, its two buttons, and its keyframes along the axis.
class Lanes {
public:
    static constexpr float pitchUnits = 26;

    /// Changes go into `animation`, which starts as the state's.
    void draw(const State& state, const TimeAxis& axis, Animation& animation, Commands& commands);

private:
    void drawKeys(const Control& control, const TimeAxis& axis, Animation& animation, Commands& commands);
    void drawKeyMenu(const Control& control, Animation& animation);

    /// The index of the key that is being dragged, or whose menu is open, in the lane that has the pointer.
    std::optional<size_t> key_;
};

}  // namespace raytoy::ui
