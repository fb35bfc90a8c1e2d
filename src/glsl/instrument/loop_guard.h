#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// An int uniform in both stages: the most iterations that all loops of one pixel or vertex may make in
/// total.
constexpr std::string_view loopLimitUniform = "raytoy_loopLimit";

/// An int uniform in both stages: 0 draws the pixels whose loops ended, and 1 those where a loop was stopped.
constexpr std::string_view showStoppedUniform = "raytoy_showStopped";

/// An image of one r32ui texel, which becomes 1 when a loop is stopped; see `addStopFlag`.
constexpr std::string_view stopFlagImage = "raytoy_stopFlag";
/// An rgba32ui image, in which a compute stage gives what `blameLoops` found, at its work group's first
/// pixel.
constexpr std::string_view blameImage = "raytoy_blamed";

/// A compute stage takes the fragment stage's place, and the vertex stage then has no tokens.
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

/// Makes a guarded stage report a stopped loop in `stopFlagImage`. A stage that writes images cannot be drawn
/// a second time to find that out.
Code addStopFlag(const Code& code);

/// Finds a loop by which the stage may have made `rounds` iterations in total. Nothing if it provably cannot.
std::optional<SourceLocation> loopThatMayPass(const Code& code, int rounds);

/// Like `guardLoops`, but a stopped pixel reports the loop that ran longest: its number in the returned list,
/// counted from 1, and its iterations including those of nested loops.
std::vector<SourceLocation> blameLoops(Stages& stages, bool driverCutsLoops);

}  // namespace raytoy::glsl
