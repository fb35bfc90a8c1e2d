#pragma once

#include "workspace/loading.h"

namespace raytoy::workspace {

/// Makes `folder`, which must be missing or empty, hold an editable, self-contained copy of the shader.
void copyShader(const Loaded& shader, const Path& folder);

/// The text that lets a PNG reopen as this shader, seen this way. It names no absolute path.
std::string makeRecord(const Loaded& shader, const SavedView& view);

}  // namespace raytoy::workspace
