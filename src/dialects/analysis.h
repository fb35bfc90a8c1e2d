#pragma once

#include "dialects/load.h"
#include "glsl/assist/shader_analysis.h"

namespace raytoy::dialects {

/// Analyses each stage that `readProject` would read, with the names that its dialect supplies. It never
/// fails: if the dialect cannot be told, the main file is analysed alone.
glsl::ShaderAnalysis analyzeProject(const Path& path, Load& load);

}  // namespace raytoy::dialects
