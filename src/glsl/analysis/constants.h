#pragma once

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// Evaluates arithmetic on literals and scalar constants, where `vec3(x)` counts as x. Returns nothing for
/// any other expression.
std::optional<double> constantValue(const Code& code, const Outline& outline, Range range);

/// The length of a one-dimensional array, if `constantValue` can evaluate its size.
std::optional<int> arrayLength(const Code& code, const Outline& outline, Range brackets);

/// Whether the expression reads no variable but constants, and calls none of the user's functions.
bool isConstantExpression(const Code& code, const Outline& outline, Range range);

}  // namespace raytoy::glsl
