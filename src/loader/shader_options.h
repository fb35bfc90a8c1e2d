#pragma once

#include "base/stated_limits.h"
#include "project/load_options.h"

namespace raytoy::loader {

/// The options of every command that loads a shader.
struct ShaderOptions {
    LoadOptions load;
    /// The arguments of `--set`, each `NAME=VALUE`.
    std::vector<std::string> settings;
    std::string preset;
    /// Zero leaves loops unguarded.
    int loopLimit = limits::defaultLoopRounds;
    /// The arguments of `--key`, each `NAME@SECONDS=VALUE`.
    std::vector<std::string> keys;
};

}  // namespace raytoy::loader
