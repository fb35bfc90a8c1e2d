#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// An int uniform in both stages: the most iterations that all loops of one pixel or vertex may make in
/// total.
constexpr std::string_view loopLimitUniform = "raytoy_loopLimit";

/// An int uniform in both stages: 0 draws the pixels whose loops ended, and 1 those where a loop was stopped.
constexpr std::string_view showStoppedUniform = "raytoy_showStopped";

struct Stages {
    Code vertex;
    Code fragment;
};

/// Adds an iteration limit to the loops of the translated stages. Set `driverCutsLoops` for an llvmpipe that
/// silently ends loops after 65,535 iterations. Returns false, changing nothing, if there are no loops.
bool guardLoops(Stages& stages, bool driverCutsLoops);

/// Makes a fragment stage discard as `showStoppedUniform` says, so that an occlusion query finds a stopped
/// loop. This also helps an unguarded stage, because llvmpipe compiles a shader with no `discard` twice.
Code addLoopCheck(const Code& fragment, bool guarded);

/// Finds a loop by which the stage may have made `rounds` iterations in total. Nothing if it provably cannot.
std::optional<SourceLocation> loopThatMayPass(const Code& code, int rounds);

/// Like `guardLoops`, but a stopped pixel reports the loop that ran longest: its number in the returned list,
/// counted from 1, and its iterations including those of nested loops.
std::vector<SourceLocation> blameLoops(Stages& stages, bool driverCutsLoops);

}  // namespace raytoy::glsl
