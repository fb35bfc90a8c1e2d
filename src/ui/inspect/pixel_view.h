#pragma once

#include "model/state.h"

namespace raytoy::ui {

/// The inspected pixel among its neighbours, and its numbers. A click on a neighbour pins that.
void drawPixelView(const State& state, InspectRequest& request);

}  // namespace raytoy::ui
