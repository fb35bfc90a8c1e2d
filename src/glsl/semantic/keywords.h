#pragma once

#include <span>
#include <string_view>

namespace raytoy::glsl {

enum class KeywordKind { Storage, Qualifier, Statement, Type };

struct Keyword {
    std::string_view word;
    KeywordKind kind = KeywordKind::Statement;
    std::string_view help;
    /// Code of an earlier version may use the word as a name.
    int since = 0;
};

/// The keywords, and the types that shaders commonly use. `builtInType` knows the rarer ones too.
std::span<const Keyword> keywords();
/// Null for any other word.
const Keyword* findKeyword(std::string_view word);

}  // namespace raytoy::glsl
