#pragma once

#include "workspace/state.h"

namespace raytoy::ui {

/// Chooses what is painted over the picture, and shows its legend.
void drawOverlayControls(const workspace::State& state, workspace::InspectRequest& request);

}  // namespace raytoy::ui
