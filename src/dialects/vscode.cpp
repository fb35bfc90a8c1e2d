#include <algorithm>

#include "dialects/dialect.h"
#include "dialects/shadertoy_header.h"
#include "dialects/shadertoy_tabs.h"

namespace raytoy::dialects {
namespace {

bool usesUndeclaredUniform(const Survey& survey) {
    std::set<std::string_view> names;
    for (const glsl::Token& token : survey.code.tokens) {
        if (token.isWord() && isShadertoyUniform(token.text)) names.insert(token.text);
    }
    return std::ranges::any_of(names, [&](std::string_view name) { return survey.usesUndeclared(name); });
}

bool isVsCode(const Survey& survey) {
    // A folder of Shadertoy's tabs borrows the directives.
    if (!survey.hasMain) return survey.hasToolDirectives && !survey.hasTabs;
    // So does any complete shader, whose arithmetic a bound channel must not change.
    if (survey.declaredVersion && !survey.declaredVersion->es) return false;
    if (survey.hasToolDirectives)
        return survey.uniforms.empty() || survey.usesUndeclared("iResolution") ||
               survey.usesUndeclared("iTime");
    const bool declaresSome = std::ranges::any_of(
        survey.uniforms, [](const GlobalVariable& uniform) { return isShadertoyUniform(uniform.name); });
    return !survey.hasVertexShader && !declaresSome && usesUndeclaredUniform(survey);
}

void buildVsCode(Load& load, const Survey& /*survey*/, Project& project) {
    buildTabFiles(load, project, {"SHADER_TOY"});
}

}  // namespace

const Dialect vsCodeDialect = {"vscode", "VS Code Shader Toy", isVsCode, buildVsCode};

}  // namespace raytoy::dialects
