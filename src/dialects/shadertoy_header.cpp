#include "dialects/shadertoy_header.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/stated_limits.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"
#include "dialects/sampler_kind.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> shadertoyUniforms = {{
    {"vec3", "iResolution"},
    {"float", "iTime"},
    {"float", "iGlobalTime"},
    {"float", "iTimeDelta"},
    {"float", "iFrameRate"},
    {"int", "iFrame"},
    {"vec4", "iDate"},
    {"vec4", "iMouse"},
    {"float", "iSampleRate"},
}};

/// Four, unless the code or its directives use one of VS Code's further channels.
int channelCount(const Pass& pass) {
    int highest = 3;
    const auto note = [&](std::string_view word) {
        const int number = numberAfter(word, "iChannel").value_or(0);
        if (number < limits::channels) highest = std::max(highest, number);
    };
    for (const glsl::Token& token : pass.fragment.tokens) note(token.text);
    for (const Input& input : pass.inputs) note(input.uniform);
    return highest + 1;
}

TextureKind kindOfChannel(const Pass& pass, const Project& project, const std::string& name) {
    const Input* input = pass.input(name);
    if (!input || std::holds_alternative<Unbound>(input->source)) return kindFromUse(pass.fragment, name);
    if (const auto* media = std::get_if<Media>(&input->source)) return media->kind;
    const auto* output = std::get_if<PassOutput>(&input->source);
    return output && project.passes[output->pass].cube ? TextureKind::Cube : TextureKind::Plane;
}

std::string uniformDeclarations(const Pass& pass, const Project& project, const glsl::Outline& outline) {
    std::string text;
    const auto declare = [&](std::string_view type, std::string_view name, std::string_view size = "") {
        if (outline.global(name) || !outline.overloads(name).empty()) return;
        text += fmt::format("uniform {} {}{};\n", type, name, size);
    };
    for (const auto& [type, name] : shadertoyUniforms) declare(type, name);
    const int channels = channelCount(pass);
    declare("vec3", "iChannelResolution", fmt::format("[{}]", channels));
    declare("float", "iChannelTime", fmt::format("[{}]", channels));
    for (int channel = 0; channel < channels; ++channel) {
        const std::string name = fmt::format("iChannel{}", channel);
        declare(samplerTypeOf(kindOfChannel(pass, project, name)), name);
    }
    return text;
}

std::string mainFunction(const Pass& pass) {
    const std::string call = pass.cube ? fmt::format(
                                             "mainCubemap(raytoy_pixel, gl_FragCoord.xy, vec3(0.0), "
                                             "normalize({} * vec3(gl_FragCoord.xy / {}.0 - 1.0, 1.0)));",
                                             cubeFaceUniform, cubeSide / 2)
                                       : "mainImage(raytoy_pixel, gl_FragCoord.xy);";
    const bool isOld = pass.fragment.version.isOld();
    return fmt::format("{}{}void main() {{\nvec4 raytoy_pixel = vec4(0.0);\n{}\n{} = raytoy_pixel;\n}}",
                       pass.cube ? fmt::format("uniform mat3 {};\n", cubeFaceUniform) : "",
                       isOld ? "" : "out vec4 raytoy_tabColor;\n", call,
                       isOld ? "gl_FragColor" : "raytoy_tabColor");
}

/// Shadertoy declares mainImage first, so Common may call it.
bool callsMainImageEarly(const glsl::Code& code) {
    const auto first = std::ranges::find(code.tokens, "mainImage", &glsl::Token::text);
    return first != code.tokens.end() && first != code.tokens.begin() && !std::prev(first)->is("void");
}

}  // namespace

void addShadertoyHeader(Pass& pass, const Project& project) {
    const glsl::Code& code = pass.fragment;
    const glsl::Outline outline(code);
    glsl::Edits edits(code);
    edits.prepend(uniformDeclarations(pass, project, outline));
    if (!hasEntryPoint(code, "main")) {
        requireEntryPoint(code, pass.cube ? "mainCubemap" : "mainImage");
        if (callsMainImageEarly(code)) edits.prepend("void mainImage(out vec4 color, in vec2 pixel);");
        edits.append(mainFunction(pass));
    }
    pass.fragment = edits.apply();
}

}  // namespace raytoy::dialects
