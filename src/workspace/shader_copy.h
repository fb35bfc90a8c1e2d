#pragma once

#include "workspace/loading.h"

namespace raytoy::workspace {

/// Makes `folder`, which must be missing or empty, hold an editable, self-contained copy of the shader.
/// Returns the options that the copy still needs to draw the same picture.
LoadOptions copyShader(const Loaded& shader, const Path& folder);

}  // namespace raytoy::workspace
