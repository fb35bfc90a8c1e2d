#pragma once

#include "dialects/load.h"

namespace raytoy::dialects {

/// Binds the samplers that are still open to what their names ask for, or else to a test picture.
void guessInputs(Load& load, Project& project);

}  // namespace raytoy::dialects
