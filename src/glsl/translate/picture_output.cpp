#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "glsl/analysis/stage_interface.h"
#include "glsl/translate/translate.h"
#include "glsl/translate/translation.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

bool isEverWritten(const Translation& translation, const Declarator& declarator) {
    const Code& code = translation.code;
    for (size_t index = declarator.name + 1; index < code.tokens.size(); ++index) {
        if (!code.has(index, code.tokens[declarator.name].text)) continue;
        const std::optional<Variable> variable = translation.outline.variableAt(index);
        if (variable && variable->declarator == &declarator && translation.outline.isWrittenAt(index))
            return true;
    }
    return false;
}

bool mainImageGivesColor(const Translation& translation) {
    const Function* function = translation.outline.definition("mainImage");
    return function && !function->parameters.empty() && !function->parameters[0].declarators.empty() &&
           isEverWritten(translation, function->parameters[0].declarators[0]);
}

/// Picks the output that is displayed. In order of preference: one that is written, the one generated for
/// `mainImage`, the one at location 0, the first without a location, and the one at the lowest location.
Variable pictureOutput(const Translation& translation, const std::vector<Variable>& outputs) {
    if (outputs.size() < 2) return outputs.empty() ? Variable{} : outputs.front();
    const Code& code = translation.code;
    const auto rank = [&](const Variable& output) {
        const bool supplied = code.tokens[output.declarator->name].generated;
        const bool written = supplied && translation.outline.definition("mainImage")
                                 ? mainImageGivesColor(translation)
                                 : isEverWritten(translation, *output.declarator);
        const std::optional<int> location = explicitLocation(code, *output.declaration);
        return std::tuple(!written, !supplied, location != 0, location);
    };
    return *std::ranges::min_element(outputs, {}, rank);
}

bool mentionsWord(const Code& code, std::string_view word) {
    return std::ranges::any_of(code.tokens, [&](const Token& token) { return token.is(word); });
}

/// A vec4 expression for the colour, valid after the user's `main` has run.
std::string finalColor(Translation& translation, const Variable& output) {
    const Code& code = translation.code;
    if (mentionsWord(code, "gl_FragColor")) return supplyLegacyVariable(translation, "gl_FragColor");
    if (mentionsWord(code, "gl_FragData")) {
        std::string first = supplyLegacyVariable(translation, "gl_FragData") + "[0]";
        translation.start += first + " = vec4(0);\n";
        return first;
    }
    if (!output.declarator) return "vec4(0)";
    const Declarator& declarator = *output.declarator;
    const std::optional<Type> type = parseType(translation.outline.typeOf(*output.declaration));
    if (!type || type->columns > 1) {
        throw Error(code.locationOf(code.tokens[declarator.name]), "an output must be a number or a vector");
    }
    constexpr std::string_view missing[] = {", 0, 0, 1", ", 0, 1", ", 1", ""};
    return fmt::format("vec4({}{}{})", code.tokens[declarator.name].text, declarator.isArray() ? "[0]" : "",
                       missing[type->rows - 1]);
}

std::vector<Variable> declaredOutputs(const Translation& translation) {
    const Code& code = translation.code;
    std::vector<Variable> outputs;
    for (const Declaration& declaration : translation.outline.declarations) {
        const bool builtIn = code.tokens[declaration.declarators.front().name].text.starts_with("gl_");
        if (builtIn || !isStageOutput(code, translation.outline, declaration)) continue;
        for (const Declarator& each : declaration.declarators) outputs.push_back({&declaration, &each});
    }
    return outputs;
}

}  // namespace

void declareFragColor(Translation& translation) {
    const Code& code = translation.code;
    if (!declaredOutputs(translation).empty() || translation.outline.global("gl_FragColor")) return;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (!code.has(index, "gl_FragColor")) continue;
        translation.supply("out vec4 raytoy_fragColor;");
        translation.edits.replace(index, "raytoy_fragColor");
    }
}

bool keepOutput(Translation& translation) {
    const Code& code = translation.code;
    const std::vector<Variable> outputs = declaredOutputs(translation);
    if (outputs.size() != 1 || outputs[0].declarator->isArray() ||
        translation.outline.typeOf(*outputs[0].declaration) != "vec4" ||
        explicitLocation(code, *outputs[0].declaration) > 0 || mentionsWord(code, "gl_FragColor") ||
        mentionsWord(code, "gl_FragData"))
        return false;
    const std::string_view name = code.tokens[outputs[0].declarator->name].text;
    size_t use = outputs[0].declarator->name + 1;
    const auto namesIt = [&] {
        const std::optional<Variable> variable =
            code.has(use, name) ? translation.outline.variableAt(use) : std::nullopt;
        return variable && variable->declarator == outputs[0].declarator;
    };
    while (use < code.tokens.size() && !namesIt()) ++use;
    if (!code.has(use + 1, "=")) translation.start += fmt::format("{} = vec4(0.0);\n", name);
    return true;
}

void connectOutput(Translation& translation) {
    const std::vector<Variable> outputs = declaredOutputs(translation);
    for (const Variable& output : outputs) {
        if (output.declarator == output.declaration->declarators.data())
            translation.edits.remove(output.declaration->qualifiers);
    }
    translation.hasPlainOutputs = true;
    translation.supply(fmt::format("layout(location = 0) out vec4 {};", colorOutput));
    translation.finish =
        fmt::format("{} = {};", colorOutput, finalColor(translation, pictureOutput(translation, outputs)));
}

}  // namespace raytoy::glsl
