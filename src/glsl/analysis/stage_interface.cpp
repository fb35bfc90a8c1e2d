#include "glsl/analysis/stage_interface.h"

#include "glsl/analysis/constants.h"

namespace raytoy::glsl {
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

}  // namespace raytoy::glsl
