#pragma once

#include "app/options.h"
#include "compile/headless.h"

namespace raytoy::app {

struct ChosenFrame {
    /// With `played`, the origin of its Timeline.
    FrameInputs inputs;
    /// The frame that playback must reach; nothing to draw `inputs` once as they stand.
    std::optional<int> played;
    double framesPerSecond = 60;
};

/// What the options ask for, on top of how a saved PNG was drawn.
ChosenFrame chooseFrame(const FrameOptions& options, const compile::ReadyShader& shader);

/// The shader that a PATH stands for. A list of shaders is an Error.
Path resolveOneShader(const std::string& argument);
/// Opens the command's one shader, and prints its warnings.
compile::ReadyShader openShader(compile::Headless& headless, const Options& options);

}  // namespace raytoy::app
