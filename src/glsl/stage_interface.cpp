#include "glsl/stage_interface.h"

#include <fmt/core.h>

#include <algorithm>

#include "glsl/translate.h"
#include "glsl/translation.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

enum class AttributeRole { Position, Texcoord, Normal, Color };

AttributeRole attributeRole(std::string_view name) {
    const std::string words = replaceAll(lowerCase(name), "vertex", "");
    const auto mentions = [&](std::string_view part) { return words.find(part) != std::string::npos; };
    if (mentions("pos")) return AttributeRole::Position;
    if (mentions("tex") || mentions("uv") || words == "st") return AttributeRole::Texcoord;
    if (mentions("normal")) return AttributeRole::Normal;
    return mentions("col") ? AttributeRole::Color : AttributeRole::Position;
}

/// Returns the qualifiers that the attribute gets. Two attributes cannot share a location, so a later one
/// becomes a plain global that is set from a legacy built-in.
std::string connectAttribute(Translation& translation, std::string_view type, std::string_view name,
                             std::set<int>& taken) {
    const AttributeRole role = attributeRole(name);
    if (role == AttributeRole::Position || role == AttributeRole::Texcoord) {
        const int location = role == AttributeRole::Position ? positionLocation : texcoordLocation;
        if (taken.insert(location).second) return fmt::format("layout(location = {}) in", location);
    }
    std::string value = role == AttributeRole::Normal ? "vec4(0, 0, 1, 0)" : "vec4(1)";
    if (role == AttributeRole::Position) value = supplyLegacyVariable(translation, "gl_Vertex");
    if (role == AttributeRole::Texcoord) value = supplyLegacyVariable(translation, "gl_MultiTexCoord0");
    const std::optional<Type> parsed = parseType(type);
    translation.start +=
        fmt::format("{} = {}({});\n", name, type, parsed && parsed->columns == 1 ? value : "1");
    return "";
}

/// The output at location 0, or else the first that has no location.
const Declaration* pictureOutput(const Code& code, const std::vector<const Declaration*>& outputs) {
    for (const std::optional<int> wanted : {std::optional(0), std::optional<int>()}) {
        for (const Declaration* output : outputs) {
            if (explicitLocation(code, *output) == wanted) return output;
        }
    }
    return outputs.empty() ? nullptr : outputs.front();
}

bool mentionsWord(const Code& code, std::string_view word) {
    return std::ranges::any_of(code.tokens, [&](const Token& token) { return token.is(word); });
}

/// The colour as a vec4, once the user's `main` has run.
std::string finalColor(Translation& translation, const Declaration* output) {
    const Code& code = translation.code;
    if (mentionsWord(code, "gl_FragColor")) return supplyLegacyVariable(translation, "gl_FragColor");
    if (mentionsWord(code, "gl_FragData")) {
        std::string first = supplyLegacyVariable(translation, "gl_FragData") + "[0]";
        translation.start += first + " = vec4(0);\n";
        return first;
    }
    if (!output) return "vec4(0)";
    const Declarator& declarator = output->declarators.front();
    const std::optional<Type> type = parseType(translation.outline.typeOf(*output));
    if (!type || type->columns > 1) {
        throw Error(code.placeOf(code.tokens[declarator.name]), "an output must be a number or a vector");
    }
    constexpr std::string_view missing[] = {", 0, 0, 1", ", 0, 1", ", 1", ""};
    return fmt::format("vec4({}{}{})", code.tokens[declarator.name].text, declarator.isArray() ? "[0]" : "",
                       missing[type->rows - 1]);
}

}  // namespace

bool isStageInput(const Code& code, const Outline& outline, const Declaration& declaration) {
    return declaration.scope == Scope::Global &&
           (outline.has(declaration, "in") ||
            outline.has(declaration, code.stage == Stage::Vertex ? "attribute" : "varying"));
}

bool isStageOutput(const Code& code, const Outline& outline, const Declaration& declaration) {
    return declaration.scope == Scope::Global &&
           (outline.has(declaration, "out") ||
            (code.stage == Stage::Vertex && outline.has(declaration, "varying")));
}

std::optional<int> explicitLocation(const Code& code, const Declaration& declaration) {
    for (size_t index = declaration.qualifiers.begin; index + 2 < declaration.qualifiers.end; ++index) {
        if (code.has(index, "location")) return parseInteger(code.tokens[index + 2].text).value_or(-1);
    }
    return std::nullopt;
}

void connectAttributes(Translation& translation) {
    const Code& code = translation.code;
    std::set<int> taken;
    std::vector<const Declaration*> unplaced;
    for (const Declaration& declaration : translation.outline.declarations) {
        if (!isStageInput(code, translation.outline, declaration) || declaration.type == nowhere) continue;
        const std::optional<int> location = explicitLocation(code, declaration);
        if (location) taken.insert(*location);
        if (!location) unplaced.push_back(&declaration);
    }
    for (const Declaration* declaration : unplaced) {
        translation.edits.remove(declaration->qualifiers);
        const Declarator* previous = nullptr;
        for (const Declarator& declarator : declaration->declarators) {
            const std::string qualifiers =
                connectAttribute(translation, translation.outline.typeOf(*declaration),
                                 code.tokens[declarator.name].text, taken);
            if (previous) {
                translation.split(*declaration, *previous, qualifiers);
            } else {
                translation.edits.insertBefore(declaration->range.begin, qualifiers);
            }
            previous = &declarator;
        }
    }
}

void connectOutput(Translation& translation) {
    const Code& code = translation.code;
    std::vector<const Declaration*> outputs;
    for (const Declaration& declaration : translation.outline.declarations) {
        const bool builtIn = code.tokens[declaration.declarators.front().name].text.starts_with("gl_");
        if (builtIn || !isStageOutput(code, translation.outline, declaration)) continue;
        outputs.push_back(&declaration);
        translation.edits.remove(declaration.qualifiers);
    }
    translation.supply(fmt::format("layout(location = 0) out vec4 {};", colorOutput));
    translation.finish =
        fmt::format("{} = {};", colorOutput, finalColor(translation, pictureOutput(code, outputs)));
}

}  // namespace raytoy::glsl
