#include "glsl/semantic/parser.h"

#include <fmt/format.h>

#include "base/stated_limits.h"
#include "glsl/semantic/built_ins.h"
#include "glsl/semantic/keywords.h"

namespace raytoy::glsl {
namespace {

/// More would only be consequences of the first, and each suggestion costs a search.
constexpr size_t mostProblems = 50;

}  // namespace

bool Parser::Nesting::isTooDeep() const {
    return depth_ > 2 * limits::nesting;
}

void Parser::parseGlobals(const Tokens& tokens) {
    tokens_ = tokens;
    for (at_ = 0; !atEnd();) {
        const size_t before = at_;
        if (startsDeclaration()) {
            parseDeclaration(SymbolKind::Variable);
        } else if (!accept(";")) {
            report({at_, at_ + 1}, "only declarations can stand outside a function");
            parseStatement();
        }
        if (at_ == before) ++at_;
    }
}

void Parser::parseBody(const Tokens& tokens) {
    tokens_ = tokens;
    at_ = 0;
    openScope();
    for (parseStatements(); !atEnd(); parseStatements()) {
        report({at_, at_ + 1}, fmt::format("unexpected '{}'", peek().text));
        ++at_;
    }
    closeScope();
}

const Token& Parser::peek(size_t ahead) const {
    static const Token end{.kind = TokenKind::Stray};
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : end;
}

bool Parser::accept(std::string_view text) {
    if (!peek().is(text)) return false;
    ++at_;
    return true;
}

bool Parser::expect(std::string_view text) {
    if (accept(text)) return true;
    reportExpected(fmt::format("'{}'", text));
    return false;
}

void Parser::report(Range range, std::string message, std::string advice) {
    std::vector<Problem>& problems = analysis_.problems;
    const bool repeats = !problems.empty() && problems.back().range.end == range.end;
    if (problems.size() < mostProblems && !repeats && !range.empty())
        problems.push_back({range, std::move(message), {}, false, std::move(advice)});
}

void Parser::reportExpected(std::string_view what) {
    if (at_ == 0 || analysis_.problems.size() == mostProblems) return;
    const Token& last = tokens_[at_ - 1];
    // A compiler blames the next token, which is on a later line.
    const bool endsLine = !atEnd() && peek().file == last.file && peek().line > last.line;
    report({at_ - 1, at_}, fmt::format("expected {} after '{}'", what, last.text),
           endsLine ? fmt::format("is {} missing at the end of line {}?", what, last.line) : "");
}

void Parser::reportUndeclared(size_t name) {
    if (analysis_.problems.size() == mostProblems) return;
    const std::string_view word = tokens_[name].text;
    // The innermost names come first, since the first of equally near ones is taken.
    std::vector<std::string_view> known;
    std::string suggestion;
    for (const SymbolId id : analysis_.visibleAt(name)) {
        const Symbol& visible = analysis_[id];
        known.push_back(visible.name);
        if (visible.kind > SymbolKind::Parameter || visible.type.definition == noSymbol ||
            visible.type.isArray())
            continue;
        for (const SymbolId member : analysis_[visible.type.definition].members) {
            if (suggestion.empty() && analysis_[member].name == word)
                suggestion = fmt::format("{}.{}", visible.name, word);
        }
    }
    for (const BuiltInFunction& function : builtInFunctions()) {
        if (function.isOfferedIn(version_)) known.push_back(function.name);
    }
    for (const Keyword& keyword : keywords()) known.push_back(keyword.word);
    analysis_.problems.push_back({{name, name + 1},
                                  fmt::format("'{}' is not declared", word),
                                  suggestion.empty() ? std::string(nearestWord(word, known)) : suggestion,
                                  true});
}

bool Parser::noteConversion(const Operand& value, const ValueType& wanted) {
    const std::optional<int> cost = conversionCost(value.type, wanted);
    if (cost > 0 && wanted.isNumeric() && !value.range.empty())
        analysis_.conversions.push_back({value.range, wanted});
    return cost.has_value();
}

void Parser::requireConversion(const Operand& value, const ValueType& wanted) {
    if (noteConversion(value, wanted)) return;
    report(value.range,
           fmt::format("this has type {}, where {} is needed", typeName(value.type), typeName(wanted)));
}

SymbolId Parser::declare(size_t name, SymbolKind kind, const ValueType& type) {
    const auto id = static_cast<SymbolId>(analysis_.symbols.size());
    analysis_.symbols.push_back({.name = tokens_[name].text,
                                 .kind = kind,
                                 .type = type,
                                 .token = name,
                                 .extent = {name, name + 1},
                                 .parent = parent_});
    mention(name, id);
    if (kind == SymbolKind::Member) {
        symbol(parent_).members.push_back(id);
        return id;
    }
    symbol(id).visible = {at_, nowhere};
    names_[tokens_[name].text].push_back(id);
    if (!scopes_.empty()) scopes_.back().push_back(id);
    return id;
}

void Parser::mention(size_t name, SymbolId id) {
    analysis_.mentions.push_back({tokens_[name].text, id, name});
}

SymbolId Parser::lookUp(std::string_view name) const {
    const auto found = names_.find(name);
    return found == names_.end() || found->second.empty() ? noSymbol : found->second.back();
}

void Parser::openScope() {
    scopes_.emplace_back();
}

void Parser::closeScope() {
    // A scope that no brace or semicolon ends is still being typed, so it reaches the next token.
    const bool isClosed = at_ > 0 && (tokens_[at_ - 1].is("}") || tokens_[at_ - 1].is(";")) &&
                          !(atEnd() && scopes_.size() == 1 && parent_ == noSymbol);
    for (const SymbolId id : scopes_.back()) {
        symbol(id).visible.end = isClosed ? at_ : at_ + 1;
        names_[symbol(id).name].pop_back();
    }
    scopes_.pop_back();
}

std::optional<ValueType> Parser::typeNamed(const Token& word) const {
    if (!word.isWord()) return std::nullopt;
    const SymbolId id = lookUp(word.text);
    if (id == noSymbol) return builtInType(word.text);
    return analysis_[id].kind == SymbolKind::Struct ? std::optional(analysis_[id].type) : std::nullopt;
}

bool Parser::isName(const Token& word) const {
    if (!word.isWord()) return false;
    const Keyword* keyword = findKeyword(word.text);
    return !keyword || keyword->since > version_.number;
}

}  // namespace raytoy::glsl
