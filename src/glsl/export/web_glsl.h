#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// WebGL reserves names with two underscores in a row, which get this in their place.
constexpr std::string_view doubleUnderscore = "_raytoy_";

/// Rewrites the result of `translateForExport` for WebGL 2: every conversion is written out, uniforms lose
/// their initializers, and names that it reserves are changed as `translate` changes names. Throws an Error
/// that names each thing that WebGL 2 lacks, at its line.
Code forWebGl(const Code& code);

}  // namespace raytoy::glsl
