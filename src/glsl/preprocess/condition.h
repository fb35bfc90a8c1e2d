#pragma once

#include <functional>
#include <span>

#include "base/diagnostic.h"
#include "glsl/token.h"

namespace raytoy::glsl {

/// Evaluates the expression of an `#if`, whose macros have been expanded. A word that remains is 1 if
/// `isDefined` says so, else 0. A malformed expression is an Error at `place`.
bool evaluateCondition(std::span<const Token> tokens, const SourceLocation& place,
                       const std::function<bool(std::string_view)>& isDefined);

}  // namespace raytoy::glsl
