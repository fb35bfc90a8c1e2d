#pragma once

#include "glsl/minify/minify.h"
#include "glsl/minify/tree.h"

namespace raytoy::glsl::minifier {

/// Returns nothing for code that has a mistake, or something that the tree cannot hold: doubles, initializers
/// in braces, or an array whose length the analysis cannot work out.
std::optional<Program> readProgram(const Code& code, const MinifyOptions& options);

}  // namespace raytoy::glsl::minifier
