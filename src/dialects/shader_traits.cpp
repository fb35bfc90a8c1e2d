#include "dialects/shader_traits.h"

#include <algorithm>

#include "dialects/host/vertex_search.h"
#include "dialects/shadertoy_tabs.h"
#include "glsl/analysis/uniforms.h"

namespace raytoy::dialects {

namespace {

glsl::Preprocessed glanceAt(Load& load, const std::vector<const glsl::SourceFile*>& roots, glsl::Stage stage,
                            int version) {
    glsl::PreprocessOptions options{.stage = stage,
                                    .version = {version, true},
                                    .defines = stageMacros(*roots.back(), stage),
                                    .includeFolders = load.options.wiring.includeFolders,
                                    .driverMacros = load.options.driverMacros,
                                    .forgiving = true};
    for (const std::string& define : load.options.wiring.defines) options.defines.push_back(define);
    return glsl::preprocess(roots, options, load.sources, load.files);
}

}  // namespace

ShaderTraits::ShaderTraits(Load& load)
    : files(load.files), file(load.open(load.shader.main)), hasTabs(!load.shader.tabs.empty()) {
    // A Common tab may hold the macro that spells mainImage, but a neighbour of other code is no tab.
    const bool mayBeTab = countMentions(file.lexed.tokens, "main") == 0;
    glsl::Preprocessed seen = glanceAt(load, withCommon(mayBeTab ? openCommonTab(load) : nullptr, file),
                                       glsl::Stage::Fragment, mayBeTab ? 300 : 100);
    code = std::move(seen.code);
    uniforms = globalsWith(code, "uniform");
    declaredVersion = glsl::declaredVersion(file);
    hasToolDirectives = !seen.toolDirectives.empty();
    hasMain = hasEntryPoint(code, "main");
    statesPrecision = mentions(code, "precision");
}

bool ShaderTraits::declares(std::string_view uniform) const {
    return std::ranges::find(uniforms, uniform, &GlobalVariable::name) != uniforms.end();
}

bool ShaderTraits::leavesToViewer(std::string_view uniform,
                                  std::initializer_list<std::string_view> types) const {
    const auto found = std::ranges::find(uniforms, uniform, &GlobalVariable::name);
    if (found == uniforms.end() || !found->isPlain()) return false;
    const glsl::Annotation note = glsl::annotationAt(code, found->end);
    const bool isControl = note.range || note.color || note.direction || !note.choices.empty();
    return !isControl && std::ranges::find(types, found->type) != types.end();
}

bool ShaderTraits::usesUndeclared(std::string_view name) const {
    return dialects::usesUndeclared(code, name);
}

bool ShaderTraits::isForBrowser() const {
    return statesPrecision && (!declaredVersion || declaredVersion->es) && !isForProcessing(code);
}

void ShaderTraits::readVertexShader(Load& load) {
    hasVertexShader = true;
    vertex = glanceAt(load, {&load.open(load.shader.vertex)}, glsl::Stage::Vertex, 100).code;
}

glsl::Version ShaderTraits::webVersion() const {
    return {globalsWith(code, "out").empty() ? 100 : 300, true};
}

}  // namespace raytoy::dialects
