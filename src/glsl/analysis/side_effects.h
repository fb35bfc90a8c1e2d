#pragma once

#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// The operator or function in `expression` that may change something, were it evaluated within `code`.
std::optional<std::string_view> findSideEffect(const Code& code, const Outline& outline,
                                               const Tokens& expression);

}  // namespace raytoy::glsl
