#pragma once

#include "dialects/load.h"

namespace raytoy::dialects {

/// Decides what each uniform gets that has no default: the feed that the user chose, or else the dialect's,
/// or else a guessed feed or starting value.
void feedUniforms(Load& load, Project& project);

}  // namespace raytoy::dialects
