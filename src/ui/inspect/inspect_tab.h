#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// The pixel, the overlay, the watches and each pass's time.
void drawInspectTab(const State& state, Commands& commands);

}  // namespace raytoy::ui
