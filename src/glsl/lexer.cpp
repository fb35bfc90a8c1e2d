#include "glsl/lexer.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/stated_limits.h"
#include "base/text.h"

namespace raytoy::glsl {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isWordByte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' || isDigit(byte);
}

bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// The length of the whitespace character that starts `text`, including those pasted from web pages.
size_t spaceLength(std::string_view text) {
    constexpr char dosEndOfFile = '\x1A';
    const char first = text[0];
    if (first == ' ' || first == '\t' || first == '\v' || first == '\f' || first == dosEndOfFile) return 1;
    if (isAscii(first)) return 0;
    // No-break in UTF-8 and Latin-1; ideographic in UTF-8 and Shift-JIS; narrow no-break; word joiner.
    constexpr std::array<std::string_view, 7> spaces = {
        "\xC2\xA0", "\xA0", "\xE3\x80\x80", "\x81\x40", "\xE2\x80\xAF", "\xE2\x81\xA0", byteOrderMark};
    for (const std::string_view space : spaces) {
        if (text.starts_with(space)) return space.size();
    }
    const bool typographic = text.substr(0, 3) >= "\xE2\x80\x80" && text.substr(0, 3) <= "\xE2\x80\x8F";
    return typographic ? 3 : 0;
}

size_t symbolLength(std::string_view text) {
    if (text.starts_with("<<=") || text.starts_with(">>=")) return 3;
    if (text.size() > 1) {
        const auto startsOneOf = [&](std::string_view firsts) { return firsts.find(text[0]) != firsts.npos; };
        if (text[1] == '=' && startsOneOf("+-*/%<>=!&|^")) return 2;
        if (text[1] == text[0] && startsOneOf("+-<>&|^#")) return 2;
    }
    return std::string_view("()[]{},;.=+-*/%<>!~&|^?:#").find(text[0]) == std::string_view::npos ? 0 : 1;
}

class Lexer {
public:
    Lexer(std::string_view text, FileId file) : text_(text), file_(file) {
        if (text_.starts_with(byteOrderMark)) at_ = lineStart_ = byteOrderMark.size();
        result_.tokens.reserve(std::min(text.size() / 3, limits::tokens));
    }

    Lexed run() {
        // One token past the limit is enough for the preprocessor to refuse the file.
        while (at_ < text_.size() && result_.tokens.size() <= limits::tokens) step();
        return std::move(result_);
    }

private:
    char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    bool atNewline(size_t ahead = 0) const { return peek(ahead) == '\n' || peek(ahead) == '\r'; }
    int column() const { return static_cast<int>(at_ - lineStart_) + 1; }

    void takeNewline() {
        at_ += peek() == '\r' && peek(1) == '\n' ? 2 : 1;
        lineStart_ = at_;
        ++line_;
    }

    bool takeContinuation() {
        size_t ahead = 1;
        while (peek(ahead) == ' ' || peek(ahead) == '\t') ++ahead;
        if (!atNewline(ahead)) return false;
        at_ += ahead;
        takeNewline();
        return true;
    }

    void step() {
        if (atNewline()) {
            takeNewline();
            startsLine_ = spaceBefore_ = true;
        } else if (const size_t length = spaceLength(text_.substr(at_))) {
            at_ += length;
            spaceBefore_ = true;
        } else if (peek() == '/' && (peek(1) == '/' || peek(1) == '*')) {
            takeComment();
        } else if (peek() != '\\' || !takeContinuation()) {
            takeToken();
        }
    }

    void takeComment() {
        Comment comment{{}, line_, column()};
        const size_t start = at_;
        const bool block = peek(1) == '*';
        at_ += 2;
        if (block) {
            comment.closed = skipBlockComment();
        } else {
            skipLineComment();
        }
        comment.text = text_.substr(start, at_ - start);
        result_.comments.push_back(comment);
        spaceBefore_ = true;
    }

    bool skipBlockComment() {
        while (at_ < text_.size()) {
            if (peek() == '*' && peek(1) == '/') {
                at_ += 2;
                return true;
            }
            if (atNewline()) {
                takeNewline();
            } else {
                ++at_;
            }
        }
        return false;
    }

    void skipLineComment() {
        while (at_ < text_.size() && !atNewline()) {
            // After a high byte the backslash is the second half of a Shift-JIS, GBK or Big5 character.
            const bool continues = peek() == '\\' && atNewline(1) && isAscii(text_[at_ - 1]);
            ++at_;
            if (continues) takeNewline();
        }
    }

    TokenKind skipNumber() {
        const bool hex = peek() == '0' && (peek(1) == 'x' || peek(1) == 'X');
        bool isFloat = false;
        const auto skipDigits = [&] {
            while (isDigit(peek())) ++at_;
        };
        skipDigits();
        if (peek() == '.') {
            isFloat = true;
            ++at_;
            skipDigits();
        }
        const size_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
        if (!hex && (peek() == 'e' || peek() == 'E') && isDigit(peek(1 + sign))) {
            isFloat = true;
            at_ += 1 + sign;
        }
        while (isWordByte(peek())) ++at_;
        return isFloat ? TokenKind::Float : TokenKind::Integer;
    }

    TokenKind skipToken() {
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) return skipNumber();
        if (isWordByte(peek())) {
            while (isWordByte(peek())) ++at_;
            return TokenKind::Word;
        }
        if (const size_t length = symbolLength(text_.substr(at_))) {
            at_ += length;
            return TokenKind::Symbol;
        }
        if (peek() == '"') {
            const size_t close = text_.find_first_of("\"\r\n", at_ + 1);
            if (close != std::string_view::npos && text_[close] == '"') {
                at_ = close + 1;
                return TokenKind::String;
            }
        }
        ++at_;
        while (!isAscii(text_[at_ - 1]) && !isAscii(peek())) ++at_;
        return TokenKind::Stray;
    }

    void takeToken() {
        Token token{{}, line_, column(), file_};
        const size_t start = at_;
        token.kind = skipToken();
        token.text = text_.substr(start, at_ - start);
        token.startsLine = startsLine_;
        token.spaceBefore = spaceBefore_;
        const bool followsContinuation = !spaceBefore_ && token.column == 1 && !result_.tokens.empty();
        startsLine_ = spaceBefore_ = false;
        if (!followsContinuation || !joinToLast(token)) result_.tokens.push_back(token);
    }

    /// Joins the two halves of a token that a line continuation split.
    bool joinToLast(const Token& rest) {
        constexpr size_t longestNumber = 256;
        Token& last = result_.tokens.back();
        if (!last.isWord() || !isWordByte(rest.text[0])) {
            if (last.text.size() > longestNumber) return false;
            const std::string both = std::string(last.text).append(rest.text);
            Lexer joined(both, file_);
            const TokenKind kind = joined.skipToken();
            if (joined.at_ != both.size()) return false;
            last.kind = kind;
        }
        if (result_.joined.empty() || result_.joined.front().data() != last.text.data()) {
            result_.joined.emplace_front(last.text);
        }
        last.text = result_.joined.front().append(rest.text);
        return true;
    }

    std::string_view text_;
    FileId file_;
    Lexed result_;
    size_t at_ = 0;
    size_t lineStart_ = 0;
    int line_ = 1;
    bool startsLine_ = true;
    bool spaceBefore_ = false;
};

}  // namespace

Lexed lex(std::string_view text, FileId file) {
    return Lexer(text, file).run();
}

std::optional<double> numberValue(const Token& token) {
    std::string_view digits = token.text;
    if (token.kind == TokenKind::Float) {
        if (digits.ends_with('f') || digits.ends_with('F')) digits.remove_suffix(1);
        return parseNumber(digits);
    }
    if (token.kind != TokenKind::Integer) return std::nullopt;
    if (digits.ends_with('u') || digits.ends_with('U')) digits.remove_suffix(1);
    const bool hex = digits.starts_with("0x") || digits.starts_with("0X");
    const int base = hex ? 16 : digits.starts_with('0') ? 8 : 10;
    if (hex) digits.remove_prefix(2);
    uint32_t value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (fault != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
    return value;
}

}  // namespace raytoy::glsl
