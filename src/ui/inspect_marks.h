#pragma once

#include "ui/area.h"
#include "workspace/state.h"

/// What the Inspect tab, the source pane and the picture share of the inspector.
namespace raytoy::ui {

/// Of the pass on screen.
Size inspectedSize(const workspace::State& state);

/// The request with one more watch, and with the middle pixel pinned if none was.
workspace::InspectRequest withWatch(const workspace::State& state, workspace::Watch watch);

/// Draws the pinned pixel's marker over the picture.
void drawInspectMarks(const workspace::State& state, Box picture);

/// Six significant digits, which is what a float is good for.
std::string formatReading(double value);

}  // namespace raytoy::ui
