#include "dialects/survey.h"

#include <algorithm>

#include "dialects/shadertoy_tabs.h"
#include "glsl/uniforms.h"

namespace raytoy::dialects {

Survey::Survey(Load& load)
    : hasVertexShader(!load.shader.vertex.empty()), hasTabs(!load.shader.tabs.empty()) {
    const glsl::SourceFile& file = load.open(load.shader.main);
    // A Common tab may hold the macro that spells mainImage, but a neighbour of other code is no tab.
    const bool mayBeTab = countMentions(file.lexed.tokens, "main") == 0;
    const glsl::PreprocessOptions options{.version = {mayBeTab ? 300 : 100, true},
                                          .defines = load.options.wiring.defines,
                                          .includeFolders = load.options.wiring.includeFolders,
                                          .driverMacros = load.options.driverMacros,
                                          .forgiving = true};
    glsl::Preprocessed seen = glsl::preprocess(withCommon(mayBeTab ? openCommonTab(load) : nullptr, file),
                                               options, load.sources, load.files);
    code = std::move(seen.code);
    uniforms = globalsWith(code, "uniform");
    declaredVersion = glsl::declaredVersion(file);
    hasToolDirectives = !seen.toolDirectives.empty();
    hasMain = hasEntryPoint(code, "main");
    statesPrecision = mentions(code, "precision");
}

bool Survey::declares(std::string_view uniform) const {
    return std::ranges::find(uniforms, uniform, &GlobalVariable::name) != uniforms.end();
}

bool Survey::leavesToViewer(std::string_view uniform, std::initializer_list<std::string_view> types) const {
    const auto found = std::ranges::find(uniforms, uniform, &GlobalVariable::name);
    if (found == uniforms.end() || !found->isPlain()) return false;
    const glsl::Annotation note = glsl::annotationAt(code, found->end);
    const bool isControl = note.range || note.color || note.direction || !note.choices.empty();
    return !isControl && std::ranges::find(types, found->type) != types.end();
}

bool Survey::usesUndeclared(std::string_view name) const {
    if (declares(name) || !mentions(code, name)) return false;
    try {
        const glsl::Outline outline(code);
        for (size_t index = 0; index < code.tokens.size(); ++index) {
            if (!code.has(index, name) || code.has(index - 1, ".") || code.has(index + 1, "(")) continue;
            const glsl::Function* function = outline.functionAround(index);
            if (function && function->body.contains(index) && !outline.variableAt(index)) return true;
        }
        return false;
    } catch (const Error&) {
        return false;  // Brackets that do not pair up get the same message in any dialect.
    }
}

glsl::Version Survey::webVersion() const {
    return {globalsWith(code, "out").empty() ? 100 : 300, true};
}

}  // namespace raytoy::dialects
