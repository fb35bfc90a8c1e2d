#pragma once

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// The value of arithmetic on literals and scalar constants, where `vec3(x)` counts as x. Nothing for any
/// other expression.
std::optional<double> constantValue(const Code& code, const Outline& outline, Range range);

/// The length of an array of one dimension, if its size is such an expression.
std::optional<int> arrayLength(const Code& code, const Outline& outline, Range brackets);

/// Whether the expression reads no variable but constants, and calls none of the user's functions.
bool isConstantExpression(const Code& code, const Outline& outline, Range range);

}  // namespace raytoy::glsl
