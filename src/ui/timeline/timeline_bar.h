#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// The timeline's row of buttons. Changes go into `animation`, which starts as the state's.
void drawTimelineBar(const State& state, Animation& animation, UiOutput& out);

}  // namespace raytoy::ui
