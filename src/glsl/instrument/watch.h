#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// The function that `placeWatch` calls and that `recordWatch` in instruments.h supplies.
constexpr std::string_view watchFunction = "raytoy_watch";

bool hasCodeOnLine(const Code& code, const SourceLocation& line);

/// Inserts a call of the watch function with `expression` into untranslated code. The call goes after the
/// statement on `line`, or before it for `return`, `break`, `continue` and `discard`. For the header of a
/// loop or a function it goes at the start of the body. Throws an Error at `line` if there is no statement,
/// or if the expression is malformed or has side effects.
Code placeWatch(const Code& code, const SourceLocation& line, const std::string& expression);

}  // namespace raytoy::glsl
