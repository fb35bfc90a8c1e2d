#include "ui/source/source_text.h"

#include <algorithm>

#include "glsl/semantic/keywords.h"
#include "glsl/semantic/value_type.h"

namespace raytoy::ui {
namespace {

Syntax syntaxOf(const glsl::Tokens& tokens, size_t index) {
    const glsl::Token& token = tokens[index];
    if (token.is("#") || (index > 0 && tokens[index - 1].is("#") && !token.startsLine))
        return Syntax::Directive;
    if (token.isNumber() || token.kind == glsl::TokenKind::String) return Syntax::Number;
    if (!token.isWord()) return Syntax::Plain;
    if (glsl::builtInType(token.text)) return Syntax::Type;
    // Older shaders use the keywords that came after GLSL 3.30 as names.
    if (const glsl::Keyword* keyword = glsl::findKeyword(token.text); keyword && keyword->since <= 330)
        return Syntax::Keyword;
    return index + 1 < tokens.size() && tokens[index + 1].is("(") ? Syntax::Call : Syntax::Plain;
}

}  // namespace

std::vector<Piece> piecesOf(const glsl::SourceFile& file, std::string_view line, int number) {
    const char* const end = line.data() + line.size();
    std::vector<Piece> marked;
    const glsl::Tokens& tokens = file.lexed.tokens;
    for (auto token = std::ranges::lower_bound(tokens, number, {}, &glsl::Token::line);
         token != tokens.end() && token->line == number; ++token) {
        const auto index = static_cast<size_t>(token - tokens.begin());
        // A word that a line continuation cut in two has its text elsewhere.
        const bool inLine = std::less_equal()(line.data(), token->text.data()) &&
                            std::less_equal()(token->text.data() + token->text.size(), end);
        if (inLine) marked.push_back({token->text, syntaxOf(tokens, index), index});
    }
    const auto endOf = [](const glsl::Comment& comment) { return comment.text.data() + comment.text.size(); };
    const std::vector<glsl::Comment>& comments = file.lexed.comments;
    for (auto comment = std::ranges::upper_bound(comments, line.data(), {}, endOf);
         comment != comments.end() && comment->text.data() < end; ++comment) {
        marked.push_back(
            {{std::max(comment->text.data(), line.data()), std::min(endOf(*comment), end)}, Syntax::Comment});
    }
    std::ranges::sort(marked, {}, [](const Piece& piece) { return piece.text.data(); });

    std::vector<Piece> pieces;
    const char* done = line.data();
    for (const Piece& piece : marked) {
        if (done < piece.text.data()) pieces.push_back({{done, piece.text.data()}});
        pieces.push_back(piece);
        done = piece.text.data() + piece.text.size();
    }
    if (done < end) pieces.push_back({{done, end}});
    return pieces;
}

std::string variableAt(const glsl::Tokens& tokens, size_t index) {
    if (!tokens[index].isWord() || syntaxOf(tokens, index) != Syntax::Plain) return {};
    size_t first = index;
    while (first >= 2 && tokens[first - 1].is(".")) {
        first -= 2;
        for (int depth = 0; first > 0 && (depth > 0 || tokens[first].is("]")); --first) {
            depth += tokens[first].is("]") ? 1 : tokens[first].is("[") ? -1 : 0;
        }
        if (!tokens[first].isWord()) return {};
    }
    std::string text;
    for (; first <= index; ++first) text += tokens[first].text;
    return text;
}

}  // namespace raytoy::ui
