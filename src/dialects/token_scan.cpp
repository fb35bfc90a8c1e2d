#include "dialects/token_scan.h"

#include <algorithm>

namespace raytoy::dialects {
namespace {

int depthChange(const glsl::Token& token) {
    if (token.kind != glsl::TokenKind::Symbol) return 0;
    const char symbol = token.text[0];
    if (symbol == '(' || symbol == '[' || symbol == '{') return 1;
    return symbol == ')' || symbol == ']' || symbol == '}' ? -1 : 0;
}

/// Reads from just after the qualifier, and returns the index of the semicolon.
size_t readDeclaration(const glsl::Code& code, size_t index, std::vector<GlobalVariable>& variables) {
    while (code.has(index, "lowp") || code.has(index, "mediump") || code.has(index, "highp")) ++index;
    const size_t type = index++;
    size_t name = index;
    for (int depth = 0; index < code.tokens.size(); ++index) {
        depth += depthChange(code.tokens[index]);
        if (depth > 0 || !(code.has(index, ",") || code.has(index, ";"))) continue;
        if (code.tokens[name].isWord()) {
            variables.push_back({code.tokens[name].text, code.tokens[type].text, name, index});
        }
        if (code.has(index, ";")) break;
        name = index + 1;
    }
    return index;
}

}  // namespace

std::vector<GlobalVariable> globalsWith(const glsl::Code& code, std::string_view qualifier) {
    std::vector<GlobalVariable> variables;
    int depth = 0;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        depth += depthChange(code.tokens[index]);
        if (depth <= 0 && code.has(index, qualifier)) index = readDeclaration(code, index + 1, variables);
    }
    return variables;
}

size_t countMentions(std::span<const glsl::Token> tokens, std::string_view word) {
    return static_cast<size_t>(std::ranges::count(tokens, word, &glsl::Token::text));
}

bool hasEntryPoint(const glsl::Code& code, std::string_view name) {
    for (size_t index = 1; index < code.tokens.size(); ++index) {
        if (code.has(index, name) && code.has(index - 1, "void") && code.has(index + 1, "(")) return true;
    }
    return false;
}

std::optional<int> numberAfter(std::string_view word, std::string_view prefix) {
    if (!word.starts_with(prefix)) return std::nullopt;
    const std::string_view digits = word.substr(prefix.size());
    const std::optional<int> number = parseInteger(digits);
    return number && *number >= 0 && std::to_string(*number) == digits ? number : std::nullopt;
}

}  // namespace raytoy::dialects
