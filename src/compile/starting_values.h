#pragma once

#include "compile/build.h"

namespace raytoy::compile {

/// Sets the build's values to those of a saved PNG, then the preset's, then those of `--set`, and its
/// animation to the stored one under `--key`. Throws a UsageError for a name that the shader lacks, or a
/// value that does not fit.
void setStartingValues(Build& build, const render::Pipeline& pipeline, const loader::ShaderOptions& options);

}  // namespace raytoy::compile
