#include "dialects/token_scan.h"

#include <algorithm>
#include <array>

#include "glsl/analysis/outline.h"

namespace raytoy::dialects {
namespace {

int depthChange(const glsl::Token& token) {
    if (token.kind != glsl::TokenKind::Symbol) return 0;
    const char symbol = token.text[0];
    if (symbol == '(' || symbol == '[' || symbol == '{') return 1;
    return symbol == ')' || symbol == ']' || symbol == '}' ? -1 : 0;
}

/// Declarations tend to come first, and looking for a word is faster than counting brackets.
size_t afterLastMention(const glsl::Code& code, std::string_view word) {
    const auto last = std::find_if(code.tokens.rbegin(), code.tokens.rend(),
                                   [&](const glsl::Token& token) { return token.is(word); });
    return static_cast<size_t>(code.tokens.rend() - last);
}

/// Reads from just after the qualifier, and returns the index of the semicolon.
size_t readDeclaration(const glsl::Code& code, size_t index, std::vector<GlobalVariable>& variables) {
    while (index + 2 < code.tokens.size() && code.tokens[index].isWord() && code.tokens[index + 1].isWord() &&
           code.tokens[index + 2].isWord()) {
        ++index;  // A further qualifier.
    }
    const size_t type = index++;
    size_t name = index;
    for (int depth = 0; index < code.tokens.size(); ++index) {
        depth += depthChange(code.tokens[index]);
        if (depth > 0 || !(code.has(index, ",") || code.has(index, ";"))) continue;
        if (name < code.tokens.size() && code.tokens[name].isWord()) {
            variables.push_back({code.tokens[name].text, code.tokens[type].text, name, index});
        }
        if (code.has(index, ";")) break;
        name = index + 1;
    }
    return index;
}

/// Whether the token lies in a function's body or in a global's initializer.
bool isInCode(const glsl::Outline& outline, size_t index) {
    if (const glsl::Function* function = outline.functionAround(index)) return function->body.contains(index);
    return std::ranges::any_of(outline.declarations, [&](const glsl::Declaration& declaration) {
        return std::ranges::any_of(declaration.declarators,
                                   [&](const auto& each) { return each.initializer.contains(index); });
    });
}

}  // namespace

std::vector<GlobalVariable> globalsWith(const glsl::Code& code, std::string_view qualifier) {
    std::vector<GlobalVariable> variables;
    int depth = 0;
    for (size_t index = 0, end = afterLastMention(code, qualifier); index < end; ++index) {
        depth += depthChange(code.tokens[index]);
        if (depth <= 0 && code.has(index, qualifier)) index = readDeclaration(code, index + 1, variables);
    }
    return variables;
}

std::vector<GlobalBlock> blocksWith(const glsl::Code& code, std::string_view qualifier) {
    std::vector<GlobalBlock> blocks;
    const size_t size = code.tokens.size();
    int depth = 0;
    for (size_t index = 0, end = afterLastMention(code, qualifier); index < end; ++index) {
        depth += depthChange(code.tokens[index]);
        if (depth > 0 || !code.has(index, qualifier)) continue;
        size_t open = index + 1;
        while (open < size && code.tokens[open].isWord() && !code.has(open, "struct")) ++open;
        if (open == index + 1 || !code.has(open, "{")) continue;
        GlobalBlock block{code.tokens[open - 1].text, {index, open}, {open + 1, open + 1}};
        while (block.whole.begin > 0 && !code.has(block.whole.begin - 1, ";") &&
               !code.has(block.whole.begin - 1, "}"))
            --block.whole.begin;
        for (size_t& at = block.body.end; at < size && !code.has(at, "}"); ++at) {
            if (code.has(at, "layout")) {
                while (at < size && !code.has(at++, ")")) continue;
            }
            at = readDeclaration(code, at, block.members);
        }
        for (index = block.body.end; index < size && !code.has(index, ";");) ++index;
        block.whole.end = index + 1;
        if (index < size) blocks.push_back(std::move(block));
    }
    return blocks;
}

bool usesUndeclared(const glsl::Code& code, std::string_view name) {
    if (!mentions(code, name)) return false;
    for (const std::string_view qualifier : {"uniform", "attribute"}) {
        if (std::ranges::count(globalsWith(code, qualifier), name, &GlobalVariable::name) > 0) return false;
    }
    try {
        const glsl::Outline outline(code);
        for (size_t index = 1; index < code.tokens.size(); ++index) {
            if (!code.has(index, name) || code.has(index - 1, ".") || code.has(index + 1, "(")) continue;
            if (!glsl::followsType(code, index) && !outline.variableAt(index) && isInCode(outline, index))
                return true;
        }
        return false;
    } catch (const Error&) {
        return false;  // Brackets that do not pair up get the same message in any dialect.
    }
}

bool definesTransition(std::span<const glsl::Token> tokens) {
    constexpr std::array<std::string_view, 3> start = {"vec4", "transition", "("};
    const auto spells = [](const glsl::Token& token, std::string_view word) { return token.is(word); };
    return std::search(tokens.begin(), tokens.end(), start.begin(), start.end(), spells) != tokens.end();
}

bool isComputeCode(std::span<const glsl::Token> tokens) {
    return std::ranges::any_of(tokens, [](const glsl::Token& token) {
        return token.is("local_size_x") || token.is("gl_GlobalInvocationID");
    });
}

size_t countMentions(std::span<const glsl::Token> tokens, std::string_view word) {
    return static_cast<size_t>(
        std::ranges::count_if(tokens, [&](const glsl::Token& token) { return token.is(word); }));
}

bool hasEntryPoint(const glsl::Code& code, std::string_view name) {
    for (size_t index = 1; index < code.tokens.size(); ++index) {
        if (code.has(index, name) && code.has(index - 1, "void") && code.has(index + 1, "(")) return true;
    }
    return false;
}

bool isForProcessing(const glsl::Code& code) {
    return std::ranges::any_of(*code.macros,
                               [](const auto& macro) { return macro.first.starts_with("PROCESSING_"); });
}

std::optional<int> numberAfter(std::string_view word, std::string_view prefix) {
    if (!word.starts_with(prefix)) return std::nullopt;
    const std::string_view digits = word.substr(prefix.size());
    const std::optional<int> number = parseInteger(digits);
    return number && *number >= 0 && std::to_string(*number) == digits ? number : std::nullopt;
}

}  // namespace raytoy::dialects
