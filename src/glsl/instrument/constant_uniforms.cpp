#include "glsl/instrument/constant_uniforms.h"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>

#include "glsl/edits.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

/// Clamped and rounded as the value is when it is uploaded. Nine digits give the same float back.
std::string literalOf(double number, Scalar scalar) {
    if (scalar == Scalar::Float)
        return fmt::format("{:.8e}", static_cast<float>(std::clamp<double>(number, -FLT_MAX, FLT_MAX)));
    if (scalar == Scalar::Uint)
        return fmt::format("{}u", static_cast<uint32_t>(std::clamp<double>(number, 0, UINT32_MAX)));
    const auto whole = static_cast<int32_t>(std::clamp<double>(number, INT32_MIN, INT32_MAX));
    return whole == INT32_MIN ? "-2147483647 - 1" : std::to_string(whole);
}

}  // namespace

Code withConstantUniforms(const Code& code, const UniformDefaults& values) {
    const Outline outline(code);
    std::map<const Declarator*, std::string> constants;
    for (const auto& [name, value] : values) {
        const std::optional<Variable> uniform = outline.global(name);
        const std::optional<Type> type =
            uniform ? parseType(outline.typeOf(*uniform->declaration)) : std::nullopt;
        if (!type || uniform->declarator->isArray() || !outline.has(*uniform->declaration, "uniform"))
            continue;
        std::vector<std::string> literals;
        literals.reserve(value.size());
        for (const double number : value) literals.push_back(literalOf(number, type->scalar));
        constants[uniform->declarator] = fmt::format("{}({})", typeName(*type), join(literals, ", "));
    }
    // A struct's member or a prototype's parameter may have a uniform's name, and an initializer outside
    // functions has been moved into one.
    Edits edits(code);
    for (const Function& function : outline.functions) {
        for (size_t index = function.body.begin; index < function.body.end; ++index) {
            const std::optional<Variable> variable = outline.variableAt(index);
            const auto constant = variable ? constants.find(variable->declarator) : constants.end();
            if (constant != constants.end() && !followsType(code, index))
                edits.replace(index, constant->second);
        }
    }
    return edits.apply();
}

}  // namespace raytoy::glsl
