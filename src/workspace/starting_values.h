#pragma once

#include "render/pipeline.h"
#include "workspace/loading.h"
#include "workspace/shader_options.h"

namespace raytoy::workspace {

/// The values of a saved PNG, then the preset's, then those of `--set`. Throws a UsageError for a name
/// that the shader lacks, or a value that does not fit.
Values startingValues(const Loaded& loaded, const render::Pipeline& pipeline, const ShaderOptions& options,
                      Diagnostics& warnings);

}  // namespace raytoy::workspace
