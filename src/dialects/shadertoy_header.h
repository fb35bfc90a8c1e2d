#pragma once

#include "project/project.h"

namespace raytoy::dialects {

/// Adds Shadertoy's uniforms and `main` to a pass of `project` whose inputs are bound. The code has been
/// preprocessed, so the user's macros cannot reach them; a name that the user declares stays the user's.
void addShadertoyHeader(Pass& pass, const Project& project);

}  // namespace raytoy::dialects
