#pragma once

#include "workspace/state.h"

namespace raytoy::ui {

/// Each watch with its values at the inspected pixel, as a plot and a table.
void drawWatchList(const workspace::State& state, workspace::InspectRequest& request);

}  // namespace raytoy::ui
