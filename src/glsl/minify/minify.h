#pragma once

#include <functional>
#include <map>

#include "glsl/code.h"

namespace raytoy::glsl {

struct MinifyOptions {
    /// The size of a text after compression, which the minifier makes as small as it can.
    std::function<size_t(std::string_view)> packedSize;
    /// The function that the host calls.
    std::string entry = "main";
    /// The declarations that the host puts before the code.
    std::string supplied;
    /// By uniform: the comment that must follow it.
    std::map<std::string, std::string> annotations;
    /// For varyings, which both stages must rename alike.
    std::map<std::string, std::string> newNames;
    /// If false, the code is only renamed and stripped of what it does not use.
    bool rewrites = true;
    /// How many bytes may be packed in all, in the search for the best names.
    size_t searchBytes = 12'000'000;
    /// Once it says yes, the search ends early.
    std::function<bool()> isCancelled = [] { return false; };
};

/// The same stage in as few bytes as it can find, without `#version` and `#extension` lines. It keeps the
/// names of uniforms, attributes and varyings. The same code always gives the same text. Returns nothing for
/// code that it does not fully understand.
std::optional<std::string> minify(const Code& code, const MinifyOptions& options);

/// Only leaves out comments and spaces, which is safe for any code.
std::string withoutSpaces(const Code& code);

}  // namespace raytoy::glsl
