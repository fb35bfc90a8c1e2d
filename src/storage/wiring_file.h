#pragma once

#include "dialects/shader_files.h"
#include "project/wiring.h"

/// A shader's wiring in its folder's `raytoy.json`. Paths are relative to that folder in the file, and as any
/// other path here. A damaged file, or one from a newer raytoy, is an Error, and is left as it is.
namespace raytoy::storage {

/// `files` is asked about the file, so that it counts among what the load depends on.
Wiring readWiring(const dialects::ShaderFiles& shader, FileSource& files);

/// Replaces this shader's wiring, and nothing else, with `marked`; see wiring_layers.h.
void saveWiring(const Path& shader, const Wiring& marked);

}  // namespace raytoy::storage
