#pragma once

#include "base/stated_limits.h"
#include "project/load_options.h"

namespace raytoy::loader {

/// The options that every command takes where it loads a shader.
struct ShaderOptions {
    LoadOptions load;
    /// Each `NAME=VALUE`.
    std::vector<std::string> settings;
    std::string preset;
    /// Zero leaves loops unguarded.
    int loopLimit = limits::defaultLoopRounds;
};

}  // namespace raytoy::loader
