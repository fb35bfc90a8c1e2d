#include "dialects/dialect.h"
#include "dialects/shadertoy_tabs.h"

namespace raytoy::dialects {
namespace {

bool isVsCode(const Survey& survey) {
    // A folder of Shadertoy's tabs borrows the directives.
    if (survey.hasToolDirectives) return survey.hasMain || !survey.hasTabs;
    return survey.hasMain && !survey.declaredVersion && !survey.hasVertexShader && survey.uniforms.empty() &&
           (survey.usesUndeclared("iResolution") || survey.usesUndeclared("iTime") ||
            survey.usesUndeclared("iGlobalTime"));
}

void buildVsCode(Load& load, const Survey& /*survey*/, Project& project) {
    buildTabFiles(load, project);
}

}  // namespace

const Dialect vsCodeDialect = {"vscode", "VS Code Shader Toy", isVsCode, buildVsCode};

}  // namespace raytoy::dialects
