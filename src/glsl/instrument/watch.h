#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// The function that `placeWatch` calls and that `recordWatch` in instruments.h supplies.
constexpr std::string_view watchFunction = "raytoy_watch";

bool hasCodeOnLine(const Code& code, const SourceLocation& line);

/// Makes untranslated code pass `expression` to the watch function just after the statement on `line`. Before
/// a `return`, `break`, `continue` or `discard` that is as late as it can be. The header of a loop or a
/// function stands for the start of its body. Throws an Error at `line` if it has no statement, or if the
/// expression is none or has side effects.
Code placeWatch(const Code& code, const SourceLocation& line, const std::string& expression);

}  // namespace raytoy::glsl
