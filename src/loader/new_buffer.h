#pragma once

#include "project/project.h"
#include "project/wiring.h"

namespace raytoy::loader {

/// Why a further buffer cannot have this name; empty if it can. `project` may be null.
std::string faultOfBufferName(const std::string& name, const Wiring& wiring, const Project* project);

/// Writes a shader that passes its input on, in the language of the project's picture, under a name that no
/// file has. Returns the wiring that adds it as a buffer which reads its own last frame.
Wiring writeNewBuffer(const std::string& name, const Project& project);

}  // namespace raytoy::loader
