#include "glsl/semantic/analysis.h"

#include <algorithm>
#include <unordered_map>

#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/parser.h"

namespace raytoy::glsl {
namespace {

void declareSupplied(Parser& parser, Analysis& analysis) {
    const Lexed lexed = lex(*analysis.suppliedText);
    parser.parseGlobals(lexed.tokens);
    for (Symbol& symbol : analysis.symbols) {
        const int line = lexed.tokens[symbol.token].line;
        const auto comment = std::ranges::lower_bound(lexed.comments, line, {}, &Comment::line);
        if (comment != lexed.comments.end() && comment->line == line)
            symbol.help = trim(comment->text.substr(2));
        symbol.token = nowhere;
        symbol.extent = {};
        symbol.visible = symbol.parent == noSymbol ? Range{0, nowhere} : Range{};
    }
    analysis = {.symbols = std::move(analysis.symbols), .suppliedText = analysis.suppliedText};
}

}  // namespace

const Expression* Analysis::expressionAt(Range range) const {
    const auto endOf = [](const Expression& expression) { return expression.range.end; };
    for (auto found = std::ranges::lower_bound(expressions, range.end, {}, endOf);
         found != expressions.end() && found->range.end == range.end; ++found) {
        if (found->range.begin == range.begin) return &*found;
    }
    return nullptr;
}

std::vector<SymbolId> Analysis::visibleAt(size_t index) const {
    std::vector<SymbolId> visible;
    std::unordered_map<std::string_view, SymbolKind> innermost;
    for (auto id = static_cast<SymbolId>(symbols.size()); id-- > 0;) {
        const Symbol& symbol = (*this)[id];
        if (!symbol.visible.contains(index)) continue;
        const auto [first, isNew] = innermost.try_emplace(symbol.name, symbol.kind);
        if (isNew || (first->second == SymbolKind::Function && symbol.kind == SymbolKind::Function))
            visible.push_back(id);
    }
    return visible;
}

std::vector<SymbolId> Analysis::symbolsByToken(size_t tokenCount) const {
    std::vector<SymbolId> named(tokenCount, noSymbol);
    for (const Mention& mention : mentions) {
        if (mention.token < tokenCount) named[mention.token] = mention.symbol;
    }
    return named;
}

Analysis analyze(const Code& code, const HostText& host) {
    Analysis analysis{.suppliedText = std::make_shared<const std::string>(builtInVariables(code.stage) +
                                                                          host.declarations)};
    Parser parser(analysis, code.version);
    declareSupplied(parser, analysis);
    analysis.expressions.reserve(code.tokens.size() * 2 / 3);
    host.isBodyOfMain ? parser.parseBody(code.tokens) : parser.parseGlobals(code.tokens);
    return analysis;
}

}  // namespace raytoy::glsl
