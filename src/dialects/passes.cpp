#include "dialects/passes.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/stated_limits.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"
#include "glsl/translate.h"
#include "glsl/types.h"

namespace raytoy::dialects {
namespace {

struct DefaultVarying {
    std::string_view name;
    /// A vec4.
    std::string_view value;
};

constexpr std::string_view unitCorner = "vec4(raytoy_corner * 0.5 + 0.5, 0.0, 1.0)";

/// What the home tools' own vertex shaders write.
constexpr std::array<DefaultVarying, 6> defaultVaryings = {{
    {"v_texcoord", unitCorner},
    {"out_texcoord", unitCorner},
    {"v_position", "vec4(raytoy_corner, 0.0, 1.0)"},
    {"v_color", "vec4(1.0)"},
    {"v_normal", "vec4(0.0, 0.0, 1.0, 0.0)"},
    {"surfacePosition", "vec4(raytoy_corner * 0.5 * raytoy_surfaceSize, 0.0, 1.0)"},
}};

glsl::Code defaultVertexStage(const glsl::Code& fragment) {
    std::string declarations =
        fmt::format("layout(location = {}) in vec2 raytoy_corner;\nuniform vec2 raytoy_surfaceSize;\n",
                    glsl::positionLocation);
    std::string statements = "gl_Position = vec4(raytoy_corner, 0.0, 1.0);\n";
    for (const std::string_view qualifier : {"varying", "in"}) {
        for (const GlobalVariable& input : globalsWith(fragment, qualifier)) {
            const auto* known = std::ranges::find(defaultVaryings, input.name, &DefaultVarying::name);
            if (known == defaultVaryings.end() || !input.isPlain() || !input.type.starts_with("vec"))
                continue;
            if (!glsl::parseType(input.type)) continue;
            declarations += fmt::format("out {} {};\n", input.type, input.name);
            statements += fmt::format("{} = {}({});\n", input.name, input.type, known->value);
        }
    }
    if (mentions(fragment, "gl_TexCoord")) statements += fmt::format("gl_TexCoord[0] = {};\n", unitCorner);
    if (mentions(fragment, "gl_Color")) statements += "gl_FrontColor = vec4(1.0);\n";

    const glsl::Code empty{.stage = glsl::Stage::Vertex,
                           .version = {fragment.version.target()},
                           .mainFile = fragment.mainFile,
                           .macros = std::make_shared<const glsl::MacroTable>(),
                           .sources = fragment.sources};
    glsl::Edits edits(empty);
    edits.append(fmt::format("{}void main() {{\n{}}}", declarations, statements));
    return edits.apply();
}

void addShadertoyFeeds(Pass& pass) {
    addFeeds(pass, {{"iResolution", Feed::Resolution},
                    {"iTime", Feed::Time},
                    {"iGlobalTime", Feed::Time},
                    {"iTimeDelta", Feed::TimeDelta},
                    {"iFrameRate", Feed::FrameRate},
                    {"iFrame", Feed::Frame},
                    {"iDate", Feed::Calendar},
                    {"iMouse", Feed::DragAndPress},
                    {"iSampleRate", Feed::SampleRate}});
    for (int channel = 0; channel < limits::channels; ++channel) {
        pass.feeds[fmt::format("iChannelResolution[{}]", channel)] = {Feed::InputSize,
                                                                      fmt::format("iChannel{}", channel)};
        pass.feeds[fmt::format("iChannelTime[{}]", channel)] = {Feed::Zero};
    }
}

}  // namespace

glsl::Preprocessed preprocessStage(Load& load, const std::vector<const glsl::SourceFile*>& roots,
                                   const Home& home, glsl::Stage stage) {
    glsl::PreprocessOptions options{.stage = stage,
                                    .version = home.version,
                                    .defines = home.defines,
                                    .includeFolders = load.options.wiring.includeFolders,
                                    .driverMacros = load.options.driverMacros};
    options.defines.insert(options.defines.end(), load.options.wiring.defines.begin(),
                           load.options.wiring.defines.end());
    if (glsl::declaredVersion(*roots.back()).value_or(home.version) == glsl::Version{100, true}) {
        options.defines.insert(options.defines.begin(), {"GL_OES_standard_derivatives",
                                                         "GL_EXT_shader_texture_lod", "GL_EXT_frag_depth"});
    }
    glsl::Preprocessed result = glsl::preprocess(roots, options, load.sources, load.files);
    addUnique(load.warnings, result.warnings);
    return result;
}

Pass makePass(Load& load, glsl::Code fragment, const Home& home) {
    Pass pass{.name = "Image", .fragment = std::move(fragment)};
    pass.browser = pass.fragment.version.es;
    if (load.shader.vertex.empty()) {
        pass.vertex = defaultVertexStage(pass.fragment);
        addFeeds(pass, {{"raytoy_surfaceSize", Feed::SurfaceSize}});
    } else {
        pass.vertex = preprocessStage(load, {&load.open(load.shader.vertex)}, home, glsl::Stage::Vertex).code;
        requireEntryPoint(pass.vertex, "main");
    }
    addShadertoyFeeds(pass);
    return pass;
}

Pass makePlainPass(Load& load, const Home& home) {
    glsl::Code fragment = preprocessStage(load, {&load.open(load.shader.main)}, home).code;
    requireEntryPoint(fragment, "main");
    return makePass(load, std::move(fragment), home);
}

void checkPassCount(const Load& load, size_t count) {
    if (count <= limits::passes) return;
    throw Error({toUtf8(load.shader.main)},
                fmt::format("the shader has more than the limit of {} passes", limits::passes));
}

void requireEntryPoint(const glsl::Code& code, std::string_view name) {
    // Where the name is there but misdeclared, the driver's message has the line.
    if (mentions(code, name)) return;
    const bool eitherWillDo = name == "main" && code.stage == glsl::Stage::Fragment;
    throw Error({code.sources->files()[code.mainFile].name},
                code.tokens.empty()
                    ? "the file is empty: it holds no shader code"
                    : fmt::format("there is no function {}{}", name, eitherWillDo ? " or mainImage" : ""));
}

void addFeeds(Pass& pass, std::initializer_list<std::pair<std::string_view, Feed>> feeds) {
    for (const auto& [name, feed] : feeds) pass.feeds[std::string(name)] = {feed};
}

}  // namespace raytoy::dialects
