#include <fmt/format.h>

#include "base/stated_limits.h"
#include "glsl/analysis/constants.h"
#include "glsl/translate/translation.h"

namespace raytoy::glsl {
namespace {

bool declaresSamplerArray(const Code& code) {
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (!code.tokens[index].text.starts_with("sampler")) continue;
        if (code.has(index + 1, "[") || code.has(index + 2, "[") || code.has(index + 2, ",")) return true;
    }
    return false;
}

/// The length of the sampler array at `index`, if its subscript there is not constant.
std::optional<int> variablyIndexedSamplers(const Code& code, const Outline& outline, size_t index) {
    const std::optional<Variable> array = code.has(index + 1, "[") ? outline.variableAt(index) : std::nullopt;
    if (!array || array->declarator->name == index ||
        !outline.typeOf(*array->declaration).starts_with("sampler") ||
        isConstantExpression(code, outline, {index + 2, outline.partner(index + 1)})) {
        return std::nullopt;
    }
    constexpr int mostSamplers = 32;
    const std::optional<int> length = arrayLength(code, outline, array->declarator->arraySize);
    return length && *length <= mostSamplers ? length : std::nullopt;
}

/// Rewrites one level of nested calls, so the caller repeats it until nothing changes.
std::optional<Code> chooseAmongCalls(const Code& code) {
    const Outline outline(code);
    Edits edits(code);
    size_t done = 0;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const std::optional<int> count = variablyIndexedSamplers(code, outline, index);
        const std::optional<Argument> argument = count ? outline.argumentAround(index) : std::nullopt;
        if (!count || !argument || argument->open <= done) continue;
        const Range call{argument->open - 1, outline.partner(argument->open) + 1};
        const Range subscript{index + 2, outline.partner(index + 1)};
        const Function* callee = outline.definition(code.tokens[call.begin].text);
        const bool isStatement = callee && code.has(callee->returnType, "void") && code.has(call.end, ";");
        std::string others = isStatement ? "{" : "(";
        for (int element = 0; element + 1 < *count; ++element) {
            const std::string test = fmt::format("int({}) <= {}", spell(code, subscript), element);
            const std::string copy = fmt::format("{} {} {}", spell(code, {call.begin, subscript.begin}),
                                                 element, spell(code, {subscript.end, call.end}));
            others += isStatement ? fmt::format("if ({}) {}; else ", test, copy)
                                  : fmt::format("{} ? {} : ", test, copy);
        }
        edits.surround({call.begin, call.end + (isStatement ? 1 : 0)}, others, isStatement ? "}" : ")");
        edits.remove({subscript.begin + 1, subscript.end});
        edits.replace(subscript.begin, std::to_string(*count - 1));
        index = done = call.end - 1;
    }
    return done == 0 ? std::nullopt : std::optional(edits.apply());
}

}  // namespace

std::optional<Code> indexSamplersByConstants(const Code& code) {
    if (code.version.target() >= 400 || !declaresSamplerArray(code)) return std::nullopt;
    // Each repetition duplicates the nested calls, so the growth is capped.
    constexpr size_t mostTokens = limits::tokens / 32;
    std::optional<Code> rewritten = chooseAmongCalls(code);
    while (rewritten && rewritten->tokens.size() < mostTokens) {
        std::optional<Code> further = chooseAmongCalls(*rewritten);
        if (!further) break;
        rewritten = std::move(further);
    }
    return rewritten;
}

}  // namespace raytoy::glsl
