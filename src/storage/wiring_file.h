#pragma once

#include "dialects/shader_files.h"
#include "project/wiring.h"

/// Reads and writes a shader's wiring in its folder's `raytoy.json`. Stored paths are relative to that
/// folder, and are converted here. A damaged file, or one from a newer raytoy, throws an Error and is left
/// unchanged.
namespace raytoy::storage {

/// The file is looked up through `files`, which records it as a dependency of the load.
Wiring readWiring(const dialects::ShaderFiles& shader, FileSource& files);

/// Replaces only this shader's wiring. File sources in `marked` must be marked as in wiring_layers.h.
void saveWiring(const Path& shader, const Wiring& marked);

}  // namespace raytoy::storage
