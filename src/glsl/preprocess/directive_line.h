#pragma once

#include <span>

#include "glsl/code.h"

namespace raytoy::glsl {

/// A directive's tokens, starting after the `#`.
using Line = std::span<const Token>;

/// The rest of the line that starts at `first`.
Line lineFrom(const Tokens& tokens, size_t first);

std::optional<Version> parseVersion(Line line);

/// Joins the tokens, with one space wherever the source has whitespace.
std::string spell(Line tokens);

}  // namespace raytoy::glsl
