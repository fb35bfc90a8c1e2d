#pragma once

#include "model/state.h"
#include "ui/timeline/time_axis.h"

namespace raytoy::ui {

/// Draws between two heights, without taking room in the layout. A track repeats, and a sound pass does not.
void drawWaveform(const sound::Track& track, const TimeAxis& axis, float top, float bottom, ImU32 color);
void drawSoundPassWaveform(const State& state, const TimeAxis& axis, float top, float bottom, ImU32 color);

}  // namespace raytoy::ui
