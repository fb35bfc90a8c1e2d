#pragma once

#include "glsl/analysis/uniforms.h"

namespace raytoy::glsl {

/// Writes the values of these uniforms in place of their uses, which lets the driver simplify the shader.
Code withConstantUniforms(const Code& code, const UniformDefaults& values);

}  // namespace raytoy::glsl
