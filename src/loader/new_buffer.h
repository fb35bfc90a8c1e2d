#pragma once

#include "project/project.h"
#include "project/wiring.h"

namespace raytoy::loader {

/// Returns why a new buffer cannot have this name, or an empty string if it can. `project` may be null.
std::string faultOfBufferName(const std::string& name, const Wiring& wiring, const Project* project);

/// Writes a new file with a pass-through shader in the project's dialect. Returns the wiring that adds it as
/// a buffer which reads its own last frame.
Wiring writeNewBuffer(const std::string& name, const Project& project);

}  // namespace raytoy::loader
