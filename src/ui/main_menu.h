#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// The menu's button, and the menu while it is open.
void drawMainMenu(const State& state, UiOutput& out);

}  // namespace raytoy::ui
