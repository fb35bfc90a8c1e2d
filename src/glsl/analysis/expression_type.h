#pragma once

#include "glsl/analysis/outline.h"
#include "glsl/types.h"

namespace raytoy::glsl {

/// Infers the type of arithmetic on literals, variables, constructors and calls of the user's functions.
/// Returns nothing for a struct, an array or any other expression.
std::optional<Type> expressionType(const Code& code, const Outline& outline, Range range);

/// The operand that starts at `begin`, with its signs before it and its subscripts and members after it.
Range operandFrom(const Code& code, const Outline& outline, size_t begin);
/// The operand that ends before `end`, without its signs.
Range operandBefore(const Code& code, const Outline& outline, size_t end);

}  // namespace raytoy::glsl
