#pragma once

#include "model/state.h"

namespace raytoy::ui {

/// Each watch with its values at the inspected pixel, as a plot and a table.
void drawWatchList(const State& state, InspectRequest& request);

}  // namespace raytoy::ui
