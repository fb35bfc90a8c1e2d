#pragma once

#include "model/state.h"

namespace raytoy::ui {

/// Chooses what is painted over the picture, and shows its legend.
void drawOverlayControls(const State& state, InspectRequest& request);

}  // namespace raytoy::ui
