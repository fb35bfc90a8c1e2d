#pragma once

#include <map>
#include <set>

#include "glsl/code.h"

namespace raytoy::glsl {

struct ReadableOptions {
    /// By uniform: the text that takes the place of the comment after it.
    std::map<std::string, std::string> annotations;
    /// The comments to leave out, by the address of their text.
    std::set<const char*> omittedComments;
};

/// The stage as one text, without `#version` and `#extension` lines. It has the author's lines, spacing and
/// comments, and the author's macros wherever they still expand to the code that is there.
std::string readableText(const Code& code, const ReadableOptions& options = {});

/// The `#extension` lines, each with its line ending.
std::string extensionLines(const Code& code);

}  // namespace raytoy::glsl
