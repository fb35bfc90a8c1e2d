#pragma once

#include <forward_list>
#include <optional>
#include <string>

#include "glsl/token.h"

namespace raytoy::glsl {

struct Comment {
    /// Includes the `//` or `/*`.
    std::string_view text;
    int line = 0;
    int column = 0;
    bool closed = true;
};

/// The lexer's output. Its string views point into the lexed text, or into `joined`.
struct Lexed {
    Tokens tokens;
    std::vector<Comment> comments;
    /// Storage for the words that a line continuation split.
    std::forward_list<std::string> joined;
};

/// Never fails: what GLSL does not allow becomes a stray token, which is an error only if it is compiled.
Lexed lex(std::string_view text, FileId file = noFile);

/// The value of a literal, or nothing if it is malformed.
std::optional<double> numberValue(const Token& token);

}  // namespace raytoy::glsl
