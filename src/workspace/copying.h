#pragma once

#include "compile/build.h"
#include "loader/bundle/shader_copy.h"
#include "model/edited_file.h"

namespace raytoy::workspace {

/// Copies the shader with its unsaved text into a new folder. Text that does not load yet is copied as it
/// stands, if all of `files` lie in the shader's own folder. Runs in the background, and throws an Error.
loader::ShaderCopy copyWithDrafts(const compile::Build& load, const std::vector<EditedFile>& files,
                                  const Path& folder, const Values& values, const Animation& animation);

}  // namespace raytoy::workspace
