#pragma once

#include <span>

#include "glsl/code.h"

namespace raytoy::glsl {

/// A directive, from the word after the `#`.
using Line = std::span<const Token>;

/// The rest of the line that starts at `first`.
Line lineFrom(const Tokens& tokens, size_t first);

std::optional<Version> parseVersion(Line line);

/// With a space where the text has any.
std::string spell(Line tokens);

}  // namespace raytoy::glsl
