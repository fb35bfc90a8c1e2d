#pragma once

#include "model/commands.h"
#include "ui/widgets/area.h"

/// What the Inspect tab, the editor and the picture share of the inspector.
namespace raytoy::ui {

/// Of the pass on screen.
Size inspectedSize(const State& state);

/// The request with one more watch, and with the middle pixel pinned if none was.
InspectRequest withWatch(const State& state, Watch watch);

/// Draws the pinned pixel's marker over the picture.
void drawInspectMarks(const State& state, Box picture);

/// Six significant digits, which is what a float is good for.
std::string formatReading(double value);

/// The request as it will be once this frame's commands have been applied.
InspectRequest newestRequest(const State& state, const Commands& commands);

/// Shortens its path, which would push the message out of sight. The terminal shows it in full.
Diagnostic shortened(Diagnostic diagnostic);

}  // namespace raytoy::ui
