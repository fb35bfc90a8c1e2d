#pragma once

#include "project/project.h"
#include "project/wiring.h"

namespace raytoy::loader {

/// Writes a new file with a pass-through shader in the project's dialect. Returns the wiring that adds it as
/// a buffer which reads its own last frame.
Wiring writeNewBuffer(const std::string& name, const Project& project);

}  // namespace raytoy::loader
