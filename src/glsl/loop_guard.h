#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// An int in both stages: how many rounds all the loops of one pixel or vertex may make together.
constexpr std::string_view loopLimitUniform = "raytoy_loopLimit";
/// A bool in a guarded fragment stage: whether a loop has been stopped so far.
constexpr std::string_view loopStopped = "raytoy_stopped()";

struct Stages {
    Code vertex;
    Code fragment;
};

/// Makes every loop of the translated stages end, and gives the fragment stage a second output, at
/// location 1, whose red is 1 where a loop was stopped and else 0. `driverCutsLoops` is for llvmpipe,
/// which ends loops after 65,535 rounds and says nothing. Returns false, changing nothing, if there are
/// no loops.
bool guardLoops(Stages& stages, bool driverCutsLoops);

/// Guards the loops likewise, and makes the fragment stage report which one ran longest where one was
/// stopped: its number in the returned list, from 1, and its rounds with those of the loops inside it.
std::vector<Place> blameLoops(Stages& stages, bool driverCutsLoops);

}  // namespace raytoy::glsl
