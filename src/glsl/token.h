#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace raytoy::glsl {

enum class TokenKind : uint8_t { Word, Integer, Float, Symbol, String, Stray };

using FileId = uint16_t;
/// The file of text that raytoy wrote and that belongs to no line of the user's.
constexpr FileId noFile = 0xFFFF;

struct Token {
    std::string_view text;
    /// Where the user would look for it: a token from a macro's body has the place of the macro's use.
    int line = 0;
    int column = 0;
    FileId file = noFile;
    TokenKind kind = TokenKind::Symbol;
    bool startsLine : 1 = false;
    bool spaceBefore : 1 = false;
    /// Written by a rewrite, not by the user.
    bool generated : 1 = false;
    /// A macro's name met inside its own expansion, which is never expanded again.
    bool inert : 1 = false;

    bool is(std::string_view spelling) const { return text == spelling; }
    bool isWord() const { return kind == TokenKind::Word; }
    bool isNumber() const { return kind == TokenKind::Integer || kind == TokenKind::Float; }

    void moveTo(const Token& place) {
        file = place.file;
        line = place.line;
        column = place.column;
    }
};

using Tokens = std::vector<Token>;

/// The token indices from `begin` up to but not including `end`.
struct Range {
    size_t begin = 0;
    size_t end = 0;

    bool empty() const { return begin >= end; }
    size_t size() const { return end - begin; }
    bool contains(size_t index) const { return index >= begin && index < end; }
};

}  // namespace raytoy::glsl
