#pragma once

#include "workspace/state.h"

namespace raytoy::ui {

/// The inspected pixel among its neighbours, and its numbers. A click on a neighbour pins that.
void drawPixelView(const workspace::State& state, workspace::InspectRequest& request);

}  // namespace raytoy::ui
