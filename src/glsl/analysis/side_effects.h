#pragma once

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// Finds an operator or function in `expression` that could have a side effect if evaluated within `code`.
std::optional<std::string_view> findSideEffect(const Code& code, const Outline& outline,
                                               const Tokens& expression);

}  // namespace raytoy::glsl
