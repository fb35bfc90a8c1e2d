#pragma once

#include "loader/loading.h"
#include "loader/shader_options.h"
#include "render/pipeline.h"

namespace raytoy::compile {

/// The values of a saved PNG, then the preset's, then those of `--set`. Throws a UsageError for a name
/// that the shader lacks, or a value that does not fit.
Values startingValues(const loader::Loaded& loaded, const render::Pipeline& pipeline,
                      const loader::ShaderOptions& options, Diagnostics& warnings);

}  // namespace raytoy::compile
