#pragma once

#include "glsl/assist/shader_analysis.h"

namespace raytoy::glsl {

/// Turns the number or the colour at `place` into a uniform that starts with its value. A global constant
/// becomes the uniform itself. Throws an Error that says why, if no uniform can stand there.
std::vector<Replacement> newControl(const ShaderAnalysis& shader, Place place);

}  // namespace raytoy::glsl
