#include "glsl/analysis/outline.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/stated_limits.h"

namespace raytoy::glsl {
namespace {

std::vector<size_t> pairBrackets(const Code& code) {
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    std::vector<size_t> partners(code.tokens.size(), nowhere);
    std::vector<size_t> open;
    const auto fail = [&](size_t index, std::string_view fault) {
        throw Error(code.locationOf(code.tokens[index]),
                    fmt::format("this '{}' {}", code.tokens[index].text, fault));
    };
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.tokens[index].kind != TokenKind::Symbol) continue;
        const char symbol = code.tokens[index].text[0];
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            // The limit is generous because rewrites add nesting levels of their own.
            if (open.size() > 4 * limits::nesting)
                fail(index, "is nested past the limit of " + std::to_string(4 * limits::nesting));
            open.push_back(index);
        } else if (symbol == ')' || symbol == ']' || symbol == '}') {
            const char opener = open.empty() ? '{' : code.tokens[open.back()].text[0];
            const bool pairs = closers[openers.find(opener)] == symbol;
            if (open.empty() || (!pairs && opener == '{')) fail(index, "closes nothing");
            if (!pairs) fail(open.back(), "is never closed");
            partners[index] = open.back();
            partners[open.back()] = index;
            open.pop_back();
        }
    }
    if (!open.empty()) fail(open.back(), "is never closed");
    return partners;
}

}  // namespace

bool isAssignment(const Token& token) {
    if (token.kind != TokenKind::Symbol) return false;
    const bool comparison = token.is("==") || token.is("!=") || token.is("<=") || token.is(">=");
    return (token.text.ends_with('=') && !comparison) || token.is("++") || token.is("--");
}

bool followsType(const Code& code, size_t index) {
    return code.tokens[index - 1].isWord() && !code.has(index - 1, "return") && !code.has(index - 1, "else");
}

bool hasUnaryMinus(const Tokens& tokens, size_t index) {
    if (index < 2 || !tokens[index - 1].is("-")) return false;
    const Token& before = tokens[index - 2];
    if (before.kind != TokenKind::Symbol) return before.is("return");
    return !before.is(")") && !before.is("]") && !before.is("++") && !before.is("--");
}

Outline::Outline(const Code& code, Extent extent) : code_(code), partners_(pairBrackets(code)) {
    parseOutline(code, *this, extent);
    buildIndex();
}

void Outline::buildIndex() {
    const auto add = [&](const Declaration& declaration) {
        for (const Declarator& declarator : declaration.declarators) {
            const std::string_view name = code_.tokens[declarator.name].text;
            if (declaration.scope == Scope::Global) {
                globals_.try_emplace(name, Variable{&declaration, &declarator});
            } else {
                locals_[name].push_back({&declaration, &declarator});
            }
        }
    };
    // Parameters and locals are merged in source order, because variableAt relies on that order.
    auto declaration = declarations.begin();
    for (const Function& function : functions) {
        functionsByName_[code_.tokens[function.name].text].push_back(&function);
        while (declaration != declarations.end() && declaration->range.begin < function.name)
            add(*declaration++);
        std::for_each(function.parameters.begin(), function.parameters.end(), add);
    }
    std::for_each(declaration, declarations.end(), add);
    for (const Struct& each : structs) structsByName_[code_.tokens[each.name].text].push_back(&each);
}

bool Outline::has(const Declaration& declaration, std::string_view qualifier) const {
    for (size_t index = declaration.qualifiers.begin; index < declaration.qualifiers.end; ++index) {
        if (code_.has(index, qualifier)) return true;
    }
    return false;
}

std::string_view Outline::typeOf(const Declaration& declaration) const {
    return declaration.type == nowhere ? "" : code_.tokens[declaration.type].text;
}

std::optional<Variable> Outline::variableAt(size_t index) const {
    if (!code_.tokens[index].isWord() || code_.has(index - 1, ".")) return std::nullopt;
    return variableNamed(code_.tokens[index].text, index);
}

std::optional<Variable> Outline::variableNamed(std::string_view name, size_t index) const {
    const auto named = locals_.find(name);
    const Function* function = named == locals_.end() ? nullptr : functionAround(index);
    if (function) {
        auto candidate =
            std::partition_point(named->second.begin(), named->second.end(),
                                 [&](const Variable& each) { return each.declarator->name <= index; });
        while (candidate != named->second.begin() && (--candidate)->declarator->name > function->name) {
            // A name's scope starts after its own initializer.
            const bool declared = !candidate->declarator->initializer.contains(index);
            if (declared && index < candidate->declaration->scopeEnd) return *candidate;
        }
    }
    return global(name);
}

std::optional<Variable> Outline::global(std::string_view name) const {
    const auto found = globals_.find(name);
    return found == globals_.end() ? std::nullopt : std::optional(found->second);
}

const Struct* Outline::structAt(size_t index) const {
    if (index == nowhere) return nullptr;
    const auto named = structsByName_.find(code_.tokens[index].text);
    if (named == structsByName_.end()) return nullptr;
    const auto latest = std::find_if(named->second.rbegin(), named->second.rend(),
                                     [&](const Struct* each) { return each->name <= index; });
    return latest == named->second.rend() ? nullptr : *latest;
}

const std::vector<const Function*>& Outline::overloads(std::string_view name) const {
    static const std::vector<const Function*> none;
    const auto named = functionsByName_.find(name);
    return named == functionsByName_.end() ? none : named->second;
}

const Function* Outline::definition(std::string_view name) const {
    for (const Function* function : overloads(name)) {
        if (!function->body.empty()) return function;
    }
    return nullptr;
}

const Function* Outline::functionAround(size_t index) const {
    const auto after = std::partition_point(functions.begin(), functions.end(),
                                            [&](const Function& each) { return each.name <= index; });
    return after != functions.begin() && index < std::prev(after)->body.end ? &*std::prev(after) : nullptr;
}

bool Outline::isWrittenAt(size_t index) const {
    const auto onlyGroups = [&](size_t open) {
        return open > 0 && (!code_.tokens[open - 1].isWord() || code_.has(open - 1, "else"));
    };
    size_t after = index + 1;
    while (true) {
        if (code_.has(after, ".") || code_.has(after, "[")) {
            after = code_.has(after, ".") ? after + 2 : partner(after) + 1;
        } else if (code_.has(index - 1, "(") && code_.has(after, ")") && onlyGroups(index - 1)) {
            --index;
            ++after;
        } else {
            break;
        }
    }
    if (code_.has(index - 1, "++") || code_.has(index - 1, "--")) return true;
    if (after >= code_.tokens.size()) return false;
    if (isAssignment(code_.tokens[after])) return true;
    const bool wholeArgument = (code_.has(index - 1, "(") || code_.has(index - 1, ",")) &&
                               (code_.has(after, ")") || code_.has(after, ","));
    return wholeArgument && isPassedForWriting(index);
}

std::optional<Argument> Outline::argumentAround(size_t index) const {
    Argument argument{index - 1};
    for (size_t& open = argument.open; open != nowhere && open > 0; --open) {
        if (code_.has(open, "(")) return argument;
        if (code_.has(open, ";") || code_.has(open, "{")) break;
        if (code_.has(open, ",")) ++argument.position;
        if (partner(open) < open) open = partner(open);
    }
    return std::nullopt;
}

bool Outline::isPassedForWriting(size_t index) const {
    const std::optional<Argument> argument = argumentAround(index);
    if (!argument) return false;
    const size_t position = argument->position;
    const std::string_view callee = code_.tokens[argument->open - 1].text;
    if (callee == "modf" || callee == "frexp") return position == 1;
    return std::ranges::any_of(overloads(callee), [&](const Function* function) {
        return position < function->parameters.size() &&
               (has(function->parameters[position], "out") || has(function->parameters[position], "inout"));
    });
}

std::vector<Range> Outline::arguments(size_t open) const {
    std::vector<Range> ranges;
    const size_t close = partner(open);
    size_t begin = open + 1;
    for (size_t index = begin; index <= close; ++index) {
        if (index == close || code_.has(index, ",")) {
            if (index > begin) ranges.push_back({begin, index});
            begin = index + 1;
        } else if (partner(index) != nowhere) {
            index = partner(index);
        }
    }
    return ranges;
}

}  // namespace raytoy::glsl
