#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace raytoy::glsl {

enum class TokenKind : uint8_t { Word, Integer, Float, Symbol, String, Stray };

using FileId = uint16_t;
/// The file id of generated text that corresponds to no line of the user's.
constexpr FileId noFile = 0xFFFF;

struct Token {
    std::string_view text;
    /// The position to report. A token from a macro's body has the position where the macro was used.
    int line = 0;
    int column = 0;
    FileId file = noFile;
    TokenKind kind = TokenKind::Symbol;
    bool startsLine : 1 = false;
    bool spaceBefore : 1 = false;
    /// Written by a rewrite, not by the user.
    bool generated : 1 = false;
    /// Set on a macro's name inside its own expansion, where it must not be expanded again.
    bool inert : 1 = false;

    /// Most tokens are one letter long, so comparing the first letter here saves most calls of memcmp.
    bool is(std::string_view spelling) const {
        if (text.size() != spelling.size()) return false;
        return text.empty() || (text[0] == spelling[0] && (text.size() == 1 || text == spelling));
    }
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
