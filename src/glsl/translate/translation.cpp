#include "glsl/translate/translation.h"

#include <fmt/format.h>

#include <algorithm>

namespace raytoy::glsl {

void Translation::supply(const std::string& text) {
    if (supplied_.insert(text).second) edits.prepend(text);
}

bool Translation::callsBuiltIn(size_t index) const {
    return code.has(index + 1, "(") && !code.has(index - 1, ".") &&
           outline.overloads(code.tokens[index].text).empty() && !outline.structAt(index);
}

void Translation::split(const Declaration& declaration, const Declarator& after, std::string_view between) {
    if (code.has(after.end, ";")) return edits.insertAfter(after.end, between);
    Range type{declaration.type, declaration.type + 1};
    while (code.has(type.end, "[")) type.end = outline.partner(type.end) + 1;
    edits.replace(after.end, fmt::format("; {} {}", between, spell(code, type)));
}

std::vector<bool> constantTokens(const Code& code, const Outline& outline) {
    std::vector<bool> constant(code.tokens.size());
    const auto mark = [&](Range range) {
        for (size_t index = range.begin; index < range.end; ++index) constant[index] = true;
    };
    const auto markDeclaration = [&](const Declaration& declaration) {
        const bool fixed = outline.has(declaration, "const") || outline.has(declaration, "uniform");
        for (const Declarator& declarator : declaration.declarators) {
            mark(declarator.arraySize);
            if (fixed) mark(declarator.initializer);
        }
    };
    std::ranges::for_each(outline.declarations, markDeclaration);
    for (const Struct& each : outline.structs) std::ranges::for_each(each.members, markDeclaration);
    for (const Function& each : outline.functions) std::ranges::for_each(each.parameters, markDeclaration);
    return constant;
}

}  // namespace raytoy::glsl
