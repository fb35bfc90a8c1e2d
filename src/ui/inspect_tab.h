#pragma once

#include "workspace/commands.h"

namespace raytoy::ui {

/// The pixel, the overlay, the watches and each pass's time.
void drawInspectTab(const workspace::State& state, workspace::Commands& commands);

}  // namespace raytoy::ui
