#include "glsl/stage_interface.h"

#include <fmt/core.h>

#include <algorithm>

#include "glsl/constants.h"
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
        if (!code.has(index, "location")) continue;
        Range value{index + 2, index + 2};
        while (value.end + 1 < declaration.qualifiers.end && !code.has(value.end, ",") &&
               !(code.has(value.end, ")") && code.tokens[value.end + 1].isWord())) {
            ++value.end;
        }
        const bool literal = value.size() == 1 && code.tokens[value.begin].isNumber();
        const std::optional<double> location =
            literal ? numberValue(code.tokens[value.begin]) : constantValue(code, Outline(code), value);
        return location && *location >= 0 && *location <= INT32_MAX ? static_cast<int>(*location) : -1;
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

}  // namespace raytoy::glsl
