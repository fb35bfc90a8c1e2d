#include "glsl/emit.h"

#include <fmt/format.h>

#include <algorithm>

namespace raytoy::glsl {
namespace {

bool isSeparator(const Token& token) {
    return token.kind == TokenKind::Symbol &&
           std::string_view("()[]{},;").find(token.text[0]) != std::string_view::npos;
}

/// Spacing depends only on the tokens. It also separates tokens that macro expansion made adjacent.
bool needsSpace(const Token& left, const Token& right) {
    if (left.is(".") || right.is(".")) return left.isNumber() || right.isNumber();
    if (left.is("(") || left.is("[")) return false;
    if (right.is("(") || right.is("[")) return left.kind == TokenKind::Symbol;
    return !isSeparator(right) || right.is("{") || right.is("}");
}

bool startsNewLine(const Token& left, const Token& right) {
    return left.file != right.file || left.line != right.line || (right.file == noFile && right.startsLine);
}

}  // namespace

EmittedText::EmittedText(const Code& code)
    : version_(code.version), sources_(code.sources), mainFile_(code.mainFile) {
    text_ = fmt::format("#version {} core", code.version.target());
    text_.reserve(code.tokens.size() * 6);
    origins_.reserve(code.tokens.size());
    for (const Tokens& extension : code.extensions) {
        startLine(0);
        text_ += '#';
        for (const Token& token : extension) {
            add(token);
            text_ += ' ';
        }
    }
    int depth = 0;
    const Token* previous = nullptr;
    for (const Token& token : code.tokens) {
        if (token.is("}")) --depth;
        if (!previous || startsNewLine(*previous, token)) {
            startLine(depth);
        } else if (needsSpace(*previous, token)) {
            text_ += ' ';
        }
        add(token);
        if (token.is("{")) ++depth;
        previous = &token;
    }
    text_ += '\n';
}

void EmittedText::startLine(int indent) {
    text_ += '\n';
    lineStart_ = text_.size();
    ++line_;
    text_.append(4 * static_cast<size_t>(std::clamp(indent, 0, 16)), ' ');
}

void EmittedText::add(const Token& token) {
    const int column = static_cast<int>(text_.size() - lineStart_) + 1;
    origins_.push_back({line_, column, token.line, token.column, token.file});
    text_ += token.text;
}

SourceLocation EmittedText::locationOf(int line, int column) const {
    const auto first = std::partition_point(origins_.begin(), origins_.end(),
                                            [&](const Origin& each) { return each.emittedLine < line; });
    if (first == origins_.end() || first->emittedLine != line) return wholeFile();
    if (first->file == noFile) {
        // The driver reports a missing final semicolon in the generated text that follows the user's code.
        const bool followsUser = first != origins_.begin() && std::prev(first)->file != noFile;
        if (!followsUser) return wholeFile();
        return {sources_->files()[std::prev(first)->file].name, std::prev(first)->line};
    }
    const auto after = std::partition_point(first + 1, origins_.end(), [&](const Origin& each) {
        return each.emittedLine == line && each.emittedColumn <= column;
    });
    const Origin& origin = *std::prev(after);
    return {sources_->files()[origin.file].name, origin.line, column > 0 ? origin.column : 0};
}

}  // namespace raytoy::glsl
