#include "dialects/shadertoy_header.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/stated_limits.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"
#include "dialects/sampler_kind.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"
#include "glsl/lexer.h"
#include "glsl/preprocess/macros.h"

namespace raytoy::dialects {
namespace {

struct ShadertoyUniform {
    std::string_view type;
    std::string_view name;
    Feed feed;
    std::string_view help;
};

/// The last three are VS Code Shader Toy's.
constexpr std::array<ShadertoyUniform, 12> shadertoyUniforms = {{
    {"vec3", "iResolution", Feed::Resolution, "The size of the picture in pixels, and 1."},
    {"float", "iTime", Feed::Time, "The time in seconds."},
    {"float", "iGlobalTime", Feed::Time, "The old name of iTime."},
    {"float", "iTimeDelta", Feed::TimeDelta, "The seconds since the frame before."},
    {"float", "iFrameRate", Feed::FrameRate, "Frames per second."},
    {"int", "iFrame", Feed::Frame, "The number of the frame, from 0."},
    {"vec4", "iDate", Feed::Calendar, "Year, month from 0, day, and seconds since midnight."},
    {"vec4", "iMouse", Feed::DragAndPress, "xy: where the mouse was dragged to. zw: where it was pressed."},
    {"float", "iSampleRate", Feed::SampleRate, "Sound samples per second."},
    {"int", "iGlobalFrame", Feed::Frame, "Another name of iFrame."},
    {"vec4", "iMouseButton", Feed::Button, "Which mouse buttons are down."},
    {"mat4", "iViewMatrix", Feed::InverseView, "The camera's position and axes."},
}};
constexpr size_t sitesOwnUniforms = 9;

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
    for (const ShadertoyUniform& uniform : shadertoyUniforms) {
        if (pass.feeds.contains(std::string(uniform.name))) declare(uniform.type, uniform.name);
    }
    const int channels = channelCount(pass);
    declare("vec3", "iChannelResolution", fmt::format("[{}]", channels));
    declare("float", "iChannelTime", fmt::format("[{}]", channels));
    for (int channel = 0; channel < channels; ++channel) {
        const std::string name = fmt::format("iChannel{}", channel);
        declare(samplerTypeOf(kindOfChannel(pass, project, name)), name);
    }
    return text;
}

/// The call of `mainImage`, expanded if that is a macro. A golfed one may hold the whole shader.
glsl::Code withExpandedEntry(glsl::Code code) {
    glsl::MacroExpander expander(*code.macros, *code.sources,
                                 [&](std::string text) { return code.keep(std::move(text)); });
    const auto call = std::ranges::find(code.tokens, "mainImage", &glsl::Token::text);
    const glsl::Tokens expanded = expander.expand(std::span(call, code.tokens.end()));
    code.tokens.erase(call, code.tokens.end());
    code.tokens.insert(code.tokens.end(), expanded.begin(), expanded.end());
    return code;
}

bool isEntryMacro(const glsl::Code& code) {
    return code.macros->contains("mainImage") && !mentions(code, "mainImage");
}

/// Shadertoy's `st_assert` paints a failing pixel red, or green, blue or yellow for the numbers 1 to 3.
constexpr std::string_view assertFunctions = R"(int raytoy_failedAssert = -1;
void st_assert(bool holds, int color) {
if (!holds && color <= 3 && color > raytoy_failedAssert) raytoy_failedAssert = color;
}
void st_assert(bool holds) { st_assert(holds, 0); })";

constexpr std::string_view assertColors = R"(
if (raytoy_failedAssert == 0) raytoy_pixel = vec4(1.0, 0.0, 0.0, 1.0);
if (raytoy_failedAssert == 1) raytoy_pixel = vec4(0.0, 1.0, 0.0, 1.0);
if (raytoy_failedAssert == 2) raytoy_pixel = vec4(0.0, 0.0, 1.0, 1.0);
if (raytoy_failedAssert == 3) raytoy_pixel = vec4(1.0, 1.0, 0.0, 1.0);)";

/// Shadertoy also gives each channel as a struct: `iCh0.sampler`, `.size`, `.time` and `.loaded`.
glsl::Code withoutChannelStructs(glsl::Code code) {
    glsl::Edits edits(code);
    for (size_t index = 0; index + 2 < code.tokens.size(); ++index) {
        const std::optional<int> channel = numberAfter(code.tokens[index].text, "iCh");
        if (!channel || *channel > 3 || !code.has(index + 1, ".") || code.has(index - 1, ".")) continue;
        const std::map<std::string_view, std::string> members = {
            {"sampler", fmt::format("iChannel{}", *channel)},
            {"size", fmt::format("iChannelResolution[{}]", *channel)},
            {"time", fmt::format("iChannelTime[{}]", *channel)},
            {"loaded", "1"}};
        const auto member = members.find(code.tokens[index + 2].text);
        if (member == members.end() || !usesUndeclared(code, code.tokens[index].text)) continue;
        edits.replace(index, member->second);
        edits.remove({index + 1, index + 3});
    }
    if (edits.empty()) return code;
    return edits.apply();
}

std::string mainFunction(const Pass& pass, bool asserts) {
    std::string call = pass.cube ? fmt::format(
                                       "mainCubemap(raytoy_pixel, gl_FragCoord.xy, vec3(0.0), "
                                       "normalize({} * vec3(gl_FragCoord.xy / {}.0 - 1.0, 1.0)));",
                                       cubeFaceUniform, cubeSide / 2)
                                 : "mainImage(raytoy_pixel, gl_FragCoord.xy);";
    if (asserts) call += assertColors;
    const bool isOld = pass.fragment.version.isOld();
    return fmt::format("{}{}void main() {{\nvec4 raytoy_pixel = vec4(0.0);\n{}\n{} = raytoy_pixel;\n}}",
                       pass.cube ? fmt::format("uniform mat3 {};\n", cubeFaceUniform) : "",
                       isOld ? "" : "out vec4 raytoy_tabColor;\n", call,
                       isOld ? "gl_FragColor" : "raytoy_tabColor");
}

/// Older shaders have `mainSound(float time)`, without the number of the sample.
std::string soundMainFunction(const glsl::Code& code) {
    const glsl::Outline outline(code, glsl::Outline::Extent::Globals);
    const auto takesOne = [](const auto* function) { return function->parameters.size() == 1; };
    const auto& overloads = outline.overloads("mainSound");
    const bool isOld = !overloads.empty() && std::ranges::all_of(overloads, takesOne);
    return fmt::format(
        "uniform int {0};\nout vec4 raytoy_tabColor;\nvoid main() {{\n"
        "int raytoy_sample = {0} + int(gl_FragCoord.x) + {1} * int(gl_FragCoord.y);\n"
        "raytoy_tabColor = vec4(mainSound({2}float(raytoy_sample) / {3}.0), 0.0, 1.0);\n}}",
        firstSampleUniform, soundRowLength, isOld ? "" : "raytoy_sample, ", sound::sampleRate);
}

/// Shadertoy declares mainImage first, so Common may call it.
bool callsMainImageEarly(const glsl::Code& code) {
    const auto first = std::ranges::find(code.tokens, "mainImage", &glsl::Token::text);
    return first != code.tokens.end() && first != code.tokens.begin() && !std::prev(first)->is("void");
}

}  // namespace

void addShadertoyFeeds(Pass& pass) {
    for (const ShadertoyUniform& uniform : std::span(shadertoyUniforms).first(sitesOwnUniforms))
        addFeeds(pass, {{uniform.name, uniform.feed}});
    for (int channel = 0; channel < limits::channels; ++channel) {
        pass.feeds[fmt::format("iChannelResolution[{}]", channel)] = {Feed::InputSize,
                                                                      fmt::format("iChannel{}", channel)};
        pass.feeds[fmt::format("iChannelTime[{}]", channel)] = {Feed::InputTime,
                                                                fmt::format("iChannel{}", channel)};
    }
}

std::string shadertoyDeclarations() {
    std::string text;
    for (const ShadertoyUniform& uniform : shadertoyUniforms)
        text += fmt::format("uniform {} {}; // {}\n", uniform.type, uniform.name, uniform.help);
    text +=
        "uniform vec3 iChannelResolution[]; // The size in pixels of what each channel reads.\n"
        "uniform float iChannelTime[]; // The time in each channel's video or sound.\n"
        "void st_assert(bool holds); // Paints the pixel red if the condition is false.\n"
        "void st_assert(bool holds, int color); // The same in red, green, blue or yellow: 0 to 3.\n";
    text += fmt::format(
        "struct raytoy_Channel {{ {} sampler; vec3 size; float time; int loaded; }};\n"
        "uniform raytoy_Channel iCh0, iCh1, iCh2, iCh3; // A channel and its size.\n",
        glsl::anySampler);
    for (int channel = 0; channel < limits::channels; ++channel) {
        text +=
            fmt::format("uniform {} iChannel{}; // An image, a buffer or the keyboard, as chosen in Setup.\n",
                        glsl::anySampler, channel);
    }
    return text +
           "void mainImage(out vec4 fragColor, in vec2 fragCoord); // Colours one pixel.\n"
           "vec2 mainSound(int samp, float time); // Gives one sample of the left and the right sound.\n";
}

bool isShadertoyUniform(std::string_view name) {
    return name.starts_with("iChannel") ||
           std::ranges::count(shadertoyUniforms, name, &ShadertoyUniform::name) > 0;
}

bool hasMainImage(const glsl::Code& code) {
    return mentions(code, "mainImage") || isEntryMacro(code);
}

void addShadertoyHeader(Pass& pass, const Project& project) {
    pass.fragment = withoutChannelStructs(std::move(pass.fragment));
    const bool hasSoundAlone = mentions(pass.fragment, "mainSound") && !hasMainImage(pass.fragment) &&
                               project.soundPass() &&
                               project.soundPass()->fragment.mainFile == pass.fragment.mainFile;
    if (pass.sound || hasSoundAlone) {
        requireEntryPoint(pass.fragment, "mainSound");
        glsl::Edits edits(pass.fragment);
        edits.append(pass.sound ? soundMainFunction(pass.fragment)
                                : "out vec4 raytoy_tabColor;\nvoid main() { raytoy_tabColor = vec4(0.0); }");
        pass.fragment = edits.apply();
    } else if (!hasEntryPoint(pass.fragment, "main")) {
        const bool isMacro = !pass.cube && isEntryMacro(pass.fragment);
        if (!isMacro) requireEntryPoint(pass.fragment, pass.cube ? "mainCubemap" : "mainImage");
        glsl::Edits edits(pass.fragment);
        if (callsMainImageEarly(pass.fragment))
            edits.prepend("void mainImage(out vec4 color, in vec2 pixel);");
        const bool asserts =
            mentions(pass.fragment, "st_assert") && !hasEntryPoint(pass.fragment, "st_assert");
        if (asserts) edits.prepend(assertFunctions);
        edits.append(mainFunction(pass, asserts));
        pass.fragment = isMacro ? withExpandedEntry(edits.apply()) : edits.apply();
    }
    const glsl::Outline outline(pass.fragment, glsl::Outline::Extent::Globals);
    for (const ShadertoyUniform& uniform : std::span(shadertoyUniforms).subspan(sitesOwnUniforms)) {
        if (!outline.global(uniform.name) && mentions(pass.fragment, uniform.name))
            addFeeds(pass, {{uniform.name, uniform.feed}});
    }
    glsl::Edits edits(pass.fragment);
    edits.prepend(uniformDeclarations(pass, project, outline));
    pass.fragment = edits.apply();
}

}  // namespace raytoy::dialects
