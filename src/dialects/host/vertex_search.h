#pragma once

#include "dialects/load.h"

namespace raytoy::dialects {

/// The files that may be vertex shaders, by their names: those in `folder`, then those one folder up and in
/// the folders beside it that are named for vertex shaders.
std::vector<Path> vertexShadersNear(const Path& folder, FileSource& files);

/// The vertex shader that writes all the varyings of `fragment`, which is the text of `file`. Of several, it
/// is the one with the most alike name, and then the simplest. Empty if there is none, or no need of one.
Path findVertexShader(Load& load, const Path& file, const glsl::Code& fragment);

/// Whether one file holds both stages, each under a condition such as `#ifdef VERTEX` or after a line such as
/// `#shader vertex`.
bool holdsBothStages(const glsl::SourceFile& file);

/// The macros that such a file tests to select this stage; none for any other file.
std::vector<std::string> stageMacros(const glsl::SourceFile& file, glsl::Stage stage);

}  // namespace raytoy::dialects
