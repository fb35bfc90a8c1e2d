#pragma once

#include "glsl/semantic/analysis.h"
#include "project/project.h"

namespace raytoy::dialects {

/// Adds what VS Code Shader Toy's `#iUniform` and `#iKeyboard` lines declare to the pass's code, and the
/// controls' ranges to the project. Directives of other kinds are passed over.
void obeyControlDirectives(const std::vector<glsl::Tokens>& directives, Pass& pass, Project& project);

/// Declares what the same directives declare, for the analysis. A malformed one declares nothing.
void declareControlDirectives(const std::vector<glsl::Tokens>& directives, glsl::Code& code,
                              glsl::HostText& host);

}  // namespace raytoy::dialects
