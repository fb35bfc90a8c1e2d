#include <algorithm>
#include <set>

#include "dialects/dialect.h"
#include "dialects/shadertoy_header.h"
#include "dialects/shadertoy_tabs.h"

namespace raytoy::dialects {
namespace {

bool usesUndeclaredUniform(const ShaderTraits& traits) {
    std::set<std::string_view> names;
    for (const glsl::Token& token : traits.code.tokens) {
        if (token.isWord() && isShadertoyUniform(token.text)) names.insert(token.text);
    }
    return std::ranges::any_of(names, [&](std::string_view name) { return traits.usesUndeclared(name); });
}

bool isVsCode(const ShaderTraits& traits) {
    // A folder of Shadertoy's tabs borrows the directives.
    if (!traits.hasMain) return traits.hasToolDirectives && !traits.hasTabs;
    // So does any complete shader, whose arithmetic a bound channel must not change.
    if (traits.declaredVersion && !traits.declaredVersion->es) return false;
    if (traits.hasToolDirectives)
        return traits.uniforms.empty() || traits.usesUndeclared("iResolution") ||
               traits.usesUndeclared("iTime");
    const bool declaresSome = std::ranges::any_of(
        traits.uniforms, [](const GlobalVariable& uniform) { return isShadertoyUniform(uniform.name); });
    return !traits.hasVertexShader && !declaresSome && usesUndeclaredUniform(traits);
}

void buildVsCode(Load& load, const ShaderTraits& /*traits*/, Project& project) {
    buildTabFiles(load, project, {"SHADER_TOY"});
}

}  // namespace

const Dialect vsCodeDialect = {"vscode", "VS Code Shader Toy", isVsCode, buildVsCode};

}  // namespace raytoy::dialects
