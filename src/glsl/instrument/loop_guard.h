#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// An int in both stages: how many rounds all the loops of one pixel or vertex may make together.
constexpr std::string_view loopLimitUniform = "raytoy_loopLimit";

/// An int in both stages: 0 draws the pixels whose loops ended, and 1 those where one was stopped.
constexpr std::string_view showStoppedUniform = "raytoy_showStopped";

struct Stages {
    Code vertex;
    Code fragment;
};

/// Makes every loop of the translated stages end. `driverCutsLoops` is for an llvmpipe that ends loops after
/// 65,535 rounds and says nothing. Returns false, changing nothing, if there are no loops.
bool guardLoops(Stages& stages, bool driverCutsLoops);

/// Makes a fragment stage discard as `showStoppedUniform` says, so that counting pixels finds a stopped
/// loop. One that is not guarded gains too: llvmpipe compiles a shader that never discards twice over.
Code addLoopCheck(const Code& fragment, bool guarded);

/// A loop at which the stage may have made `rounds` rounds in all; nothing if its text rules that out.
std::optional<SourceLocation> loopThatMayPass(const Code& code, int rounds);

/// Guards the loops likewise, and makes the fragment stage report which one ran longest where one was
/// stopped: its number in the returned list, from 1, and its rounds with those of the loops inside it.
std::vector<SourceLocation> blameLoops(Stages& stages, bool driverCutsLoops);

}  // namespace raytoy::glsl
