#include "dialects/analysis.h"

#include <algorithm>

#include "base/attempt.h"
#include "dialects/control_directives.h"
#include "dialects/shadertoy_header.h"
#include "dialects/token_scan.h"

namespace raytoy::dialects {
namespace {

glsl::AnalyzedStage analyzeStage(Load& load, StageRecipe recipe) {
    recipe.options.forgiving = true;
    glsl::Preprocessed text = glsl::preprocess(recipe.roots, recipe.options, load.sources, load.files);
    const bool isFragment = recipe.options.stage == glsl::Stage::Fragment;
    glsl::HostText host = isFragment ? load.fragmentHost : load.vertexHost;
    if (isFragment && (recipe.isShadertoy || !text.toolDirectives.empty() || hasMainImage(text.code)))
        host.declarations += shadertoyDeclarations();
    declareControlDirectives(text.toolDirectives, text.code, host);
    glsl::Analysis analysis = glsl::analyze(text.code, host);
    return {std::move(text.code), std::move(analysis), std::move(text.macroUses), host.isBodyOfMain};
}

}  // namespace

glsl::ShaderAnalysis analyzeProject(const Path& path, Load& load) {
    attempt([&] { readProject(path, load); });
    const auto addAlone = [&](const Path& file, glsl::Stage stage) {
        const auto isOfStage = [&](const StageRecipe& each) { return each.options.stage == stage; };
        if (file.empty() || std::ranges::any_of(load.stages, isOfStage)) return;
        const Wiring& wiring = load.options.wiring;
        attempt([&] {
            load.stages.push_back(
                {{&load.open(file)}, {stage, {330}, wiring.defines, wiring.includeFolders}});
        });
    };
    addAlone(load.shader.compute, glsl::Stage::Compute);
    if (!isExportName(load.shader.main) && load.shader.main != load.shader.compute)
        addAlone(load.shader.main, glsl::Stage::Fragment);
    addAlone(load.shader.vertex, glsl::Stage::Vertex);
    std::vector<glsl::AnalyzedStage> stages;
    for (const StageRecipe& recipe : load.stages)
        attempt([&] { stages.push_back(analyzeStage(load, recipe)); });
    return {load.sources, std::move(stages)};
}

}  // namespace raytoy::dialects
