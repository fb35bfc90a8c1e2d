#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dialects/dialect.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"
#include "dialects/sandbox.h"
#include "dialects/twigl_helpers.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

enum class TwiglMode { Classic, Geek, Geeker, Geekest };

constexpr std::array twiglModeNames = {"classic", "geek", "geeker", "geekest"};

struct ShortUniform {
    std::string_view type;
    std::string_view name;
    Feed feed;
};

/// `s` is the loudness of twigl's sound shader.
constexpr std::array<ShortUniform, 5> shortUniforms = {{{"vec2", "r", Feed::Resolution},
                                                        {"vec2", "m", Feed::PointerUnit},
                                                        {"float", "t", Feed::Time},
                                                        {"float", "f", Feed::FrameFromOne},
                                                        {"float", "s", Feed::Constant}}};

/// Whether the code is the inside of a function that colours a pixel.
bool isBareBody(const glsl::Code& code) {
    bool colours = false;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const bool startsFunction = code.tokens[index].isWord() && !code.has(index, "else") &&
                                    !code.has(index, "return") && code.has(index + 2, "(") &&
                                    code.tokens[index + 1].isWord();
        if (startsFunction || code.has(index, "uniform")) return false;
        colours = colours || code.has(index, "o") || code.has(index, "gl_FragColor");
    }
    return colours;
}

bool isTwigl(const ShaderTraits& traits) {
    if (traits.hasVertexShader || (traits.declaredVersion && !traits.declaredVersion->es)) return false;
    if (!traits.hasMain) return isBareBody(traits.code);
    if (traits.uniforms.empty()) {
        const bool hasOutput =
            mentions(traits.code, "gl_FragColor") || !globalsWith(traits.code, "out").empty();
        return hasOutput ? mentions(traits.code, "gl_FragCoord") && traits.usesUndeclared("r")
                         : traits.usesUndeclared("o");
    }
    if (usesSandboxUniforms(traits)) {
        return traits.leavesToViewer("frame", {"float"}) ||
               (traits.webVersion().number == 300 && mentions(traits.code, "outColor"));
    }
    return traits.statesPrecision && traits.leavesToViewer("r", {"vec2"}) && !traits.declares("iResolution");
}

TwiglMode twiglModeOf(const ShaderTraits& traits) {
    if (!traits.hasMain) return TwiglMode::Geekest;
    if (traits.uniforms.empty() && globalsWith(traits.code, "out").empty()) return TwiglMode::Geeker;
    if (traits.uniforms.empty() && traits.usesUndeclared("r")) return TwiglMode::Geeker;
    return usesSandboxUniforms(traits) ? TwiglMode::Classic : TwiglMode::Geek;
}

/// Golfed code has many a `b` of its own, and must not be taken for feedback because of one.
bool samplesBackBuffer(const glsl::Code& code) {
    if (mentions(code, "sampler2D")) return true;
    for (size_t index = 2; index < code.tokens.size(); ++index) {
        if (code.has(index, "b") && code.tokens[index - 2].text.starts_with("tex")) return true;
    }
    return false;
}

/// Adds what the geeker and geekest modes let their users leave out.
glsl::Code withSuppliedText(const glsl::Code& code, TwiglMode mode) {
    const glsl::Outline outline(code);
    const auto isFree = [&](std::string_view name) {
        return mode == TwiglMode::Geekest || (!outline.global(name) && outline.overloads(name).empty());
    };
    glsl::Edits edits(code);
    for (const ShortUniform& uniform : shortUniforms) {
        if (isFree(uniform.name)) edits.prepend(fmt::format("uniform {} {};", uniform.type, uniform.name));
    }
    if (isFree("b") && samplesBackBuffer(code)) edits.prepend("uniform sampler2D b;");
    if (!code.version.isOld() && globalsWith(code, "out").empty()) edits.prepend("out vec4 o;");
    if (mode == TwiglMode::Geekest) {
        edits.prepend(twiglHelpersFor(code) + "void main() {");
        edits.append("}");
    }
    return edits.apply();
}

DialectDefaults twiglDefaults(const ShaderTraits& traits, TwiglMode mode) {
    DialectDefaults defaults{{mentions(traits.code, "gl_FragColor") ? 100 : 300, true}};
    if (mode == TwiglMode::Geekest) defaults.defines = {"FC=gl_FragCoord"};
    if (mode < TwiglMode::Geeker) return defaults;
    defaults.supplyText = [mode](const glsl::Code& code) {
        return code.stage == glsl::Stage::Fragment ? withSuppliedText(code, mode) : code;
    };
    return defaults;
}

void addTwiglFeeds(const ShaderTraits& traits, TwiglMode mode, Pass& pass) {
    if (mode == TwiglMode::Classic) {
        addSandboxFeeds(traits, pass);
        if (traits.leavesToViewer("frame", {"float"})) addFeeds(pass, {{"frame", Feed::FrameFromOne}});
        return;
    }
    for (const ShortUniform& uniform : shortUniforms) {
        const bool isUsers =
            traits.declares(uniform.name) && !traits.leavesToViewer(uniform.name, {uniform.type});
        if (!isUsers) addFeeds(pass, {{uniform.name, uniform.feed}});
    }
}

glsl::HostText twiglHost(TwiglMode mode) {
    if (mode < TwiglMode::Geeker) return {};
    glsl::HostText host{
        "uniform sampler2D b; // The frame before.\nout vec4 o; // The colour of the pixel.\n",
        mode == TwiglMode::Geekest};
    for (const ShortUniform& uniform : shortUniforms)
        host.declarations += fmt::format("uniform {} {};\n", uniform.type, uniform.name);
    if (host.isBodyOfMain) host.declarations += allTwiglHelpers();
    return host;
}

void buildTwigl(Load& load, const ShaderTraits& traits, Project& project) {
    const TwiglMode mode = twiglModeOf(traits);
    project.dialectLabel += fmt::format(" ({})", twiglModeNames[static_cast<size_t>(mode)]);
    project.keepsAlpha = false;
    load.fragmentHost = twiglHost(mode);
    buildMainPass(load, twiglDefaults(traits, mode), project);
    for (Pass& pass : project.passes) addTwiglFeeds(traits, mode, pass);
    bindBackBuffer(load, {Filter::Linear, Filter::Linear, Wrap::Clamp}, project);
    if (PassGraph(project.passes).feedsBack) project.passes.back().format = PixelFormat::Float;
}

}  // namespace

const Dialect twiglDialect = {"twigl", "twigl", isTwigl, buildTwigl};

}  // namespace raytoy::dialects
