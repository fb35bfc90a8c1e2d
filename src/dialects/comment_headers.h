#pragma once

#include "glsl/lexer.h"

namespace raytoy::dialects {

/// The JSON inside a comment that has the form of an ISF header; empty for any other comment.
std::string_view isfHeaderIn(const glsl::Comment& comment);

/// The same for a VEDA header, whose keys need no quotes.
std::string_view vedaHeaderIn(const glsl::Comment& comment);

}  // namespace raytoy::dialects
