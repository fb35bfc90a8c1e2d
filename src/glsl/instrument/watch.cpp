#include "glsl/instrument/watch.h"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/analysis/loops.h"
#include "glsl/analysis/side_effects.h"
#include "glsl/edits.h"
#include "glsl/preprocess/macros.h"

namespace raytoy::glsl {
namespace {

/// The tokens of a line. If its file is included twice, the first inclusion counts.
Range tokensOnLine(const Code& code, const SourceLocation& line) {
    const SourceFile* file = code.sources->find(line.file);
    const auto isOnLine = [&](const Token& token) {
        return file && token.file == file->id && token.line == line.line;
    };
    const auto first = std::ranges::find_if(code.tokens, isOnLine);
    const auto last = std::find_if_not(first, code.tokens.end(), isOnLine);
    return {static_cast<size_t>(first - code.tokens.begin()),
            static_cast<size_t>(last - code.tokens.begin())};
}

Code expandExpression(const Code& code, const std::string& expression) {
    Code expanded{.sources = code.sources};
    const Lexed lexed = lex(expanded.keep(expression));
    const MacroTable none;
    MacroExpander expander(code.macros ? *code.macros : none, *code.sources,
                           [&](std::string text) { return expanded.keep(std::move(text)); });
    expanded.tokens = expander.expand(lexed.tokens);
    for (Token& token : expanded.tokens) token.text = expanded.keep(std::string(token.text));
    return expanded;
}

bool isOneExpression(const Tokens& tokens) {
    int depth = 0;
    for (const Token& token : tokens) {
        depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
        const bool separates =
            token.is(";") || token.is("{") || token.is("}") || (token.is(",") && depth == 0);
        if (depth < 0 || separates || token.is("#") || token.kind == TokenKind::Stray) return false;
    }
    return depth == 0 && !tokens.empty();
}

class WatchPlacer {
public:
    WatchPlacer(const Code& code, const Outline& outline, Range line, std::string call)
        : code_(code), outline_(outline), line_(line), call_(std::move(call)), edits_(code) {}

    std::optional<Code> place() {
        if (const Statement* statement = choose({0, code_.tokens.size()})) {
            placeAt(*statement);
            return edits_.apply();
        }
        for (const Function& function : outline_.functions) {
            if (function.body.empty() || !touches({function.returnType, function.body.begin + 1})) continue;
            edits_.insertAfter(function.body.begin, call_);
            return edits_.apply();
        }
        return std::nullopt;
    }

private:
    bool touches(Range range) const { return range.begin < line_.end && range.end > line_.begin; }

    /// Picks the last outermost statement that starts on the line, or else a simple one that spans it.
    const Statement* choose(Range within) const {
        const Statement* chosen = nullptr;
        for (const Statement& each : outline_.statements) {
            if (each.kind == StatementKind::Block || !within.contains(each.range.begin) ||
                !touches(each.range))
                continue;
            const bool compound = each.kind > StatementKind::Block;
            if (compound && !line_.contains(each.range.begin)) continue;
            if (!chosen || each.range.begin >= chosen->range.end) chosen = &each;
        }
        return chosen;
    }

    void placeAt(const Statement& statement) {
        const bool endsOnLine = statement.range.end <= line_.end;
        if (statement.kind == StatementKind::Loop && !statement.body.empty()) {
            const Statement* inner = choose(statement.body);
            if (inner) return placeAt(*inner);
            return startEachRound(edits_, code_, statement, call_);
        }
        if (statement.kind == StatementKind::Jump || (statement.kind > StatementKind::Block && !endsOnLine)) {
            return placeBefore(statement);
        }
        edits_.surround(statement.range, statement.inBlock ? "" : "{",
                        call_ + (statement.inBlock ? "" : "}"));
        for (const Statement& inner : outline_.statements) {
            if (inner.kind == StatementKind::Jump && leaves(inner, statement)) placeBefore(inner);
        }
    }

    void placeBefore(const Statement& statement) { edits_.surround(statement.range, "{" + call_, "}"); }

    bool leaves(const Statement& jump, const Statement& outer) const {
        if (!outer.range.contains(jump.range.begin)) return false;
        if (!code_.has(jump.range.begin, "break") && !code_.has(jump.range.begin, "continue")) return true;
        return std::ranges::none_of(outline_.statements, [&](const Statement& each) {
            return each.kind >= StatementKind::Switch && outer.range.contains(each.range.begin) &&
                   each.range.contains(jump.range.begin);
        });
    }

    const Code& code_;
    const Outline& outline_;
    Range line_;
    std::string call_;
    Edits edits_;
};

}  // namespace

bool hasCodeOnLine(const Code& code, const SourceLocation& line) {
    return !tokensOnLine(code, line).empty();
}

Code placeWatch(const Code& code, const SourceLocation& line, const std::string& expression) {
    const Code expanded = expandExpression(code, expression);
    if (!isOneExpression(expanded.tokens)) throw Error(line, "it is not one whole expression");
    const Outline outline(code);
    if (const auto culprit = findSideEffect(code, outline, expanded.tokens)) {
        throw Error(line, fmt::format("'{}' has a side effect, which would change the picture", *culprit));
    }
    const std::string call =
        fmt::format("{}({});", watchFunction, spell(expanded, {0, expanded.tokens.size()}));
    const Range tokens = tokensOnLine(code, line);
    std::optional<Code> placed =
        tokens.empty() ? std::nullopt : WatchPlacer(code, outline, tokens, call).place();
    if (!placed) throw Error(line, "no statement of a function is on this line");
    return std::move(*placed);
}

}  // namespace raytoy::glsl
