#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dialects/dialect.h"
#include "dialects/host_declarations.h"
#include "dialects/inputs.h"
#include "dialects/isf_header.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

bool isIsf(const ShaderTraits& traits) {
    const std::string_view header = isfHeaderText(traits.file);
    const auto has = [&](std::string_view key) { return header.find(key) != std::string_view::npos; };
    if (has("\"INPUTS\"") || has("\"ISFVSN\"")) return true;
    if (!traits.hasMain) return false;
    // VEDA's header has the same form, but its shaders declare their uniforms.
    const std::array keys = {"\"DESCRIPTION\"", "\"CREDIT\"", "\"CATEGORIES\"", "\"IMPORTED\"", "\"PASSES\""};
    return (traits.uniforms.empty() && std::ranges::any_of(keys, has)) ||
           std::ranges::any_of(std::array{"RENDERSIZE", "isf_FragNormCoord", "vv_FragNormCoord"},
                               [&](const char* name) { return traits.usesUndeclared(name); });
}

void declareIsfSampler(const std::string& name, bool isCube, HostDeclarations& all) {
    all.push_back({name, fmt::format("uniform sampler{} {};", isCube ? "Cube" : "2D", name), true});
    all.push_back({"_" + name + "_imgSize", fmt::format("uniform vec2 _{}_imgSize;", name)});
    all.push_back({"_" + name + "_imgRect", fmt::format("const vec4 _{}_imgRect = vec4(0, 0, 1, 1);", name)});
    all.push_back({"_" + name + "_flip", fmt::format("const bool _{}_flip = false;", name)});
}

void declareIsfLookUps(bool isFragment, HostDeclarations& all) {
    all.push_back({"IMG_SIZE",
                   "vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }"
                   " // The image's size in pixels."});
    for (const auto& [name, scale] : {std::pair{"IMG_NORM_PIXEL", ""}, {"IMG_PIXEL", " / IMG_SIZE(image)"}}) {
        std::string text = fmt::format(
            "vec4 {}(sampler2D image, vec2 at) {{ return texture2D(image, at{}); }} // The image's colour at "
            "a place {}.\n",
            name, scale, *scale ? "in pixels" : "within 0..1");
        if (isFragment)
            text += fmt::format(
                "vec4 {}(sampler2D image, vec2 at, float bias) {{ return texture2D(image, at{}, bias); }}",
                name, scale);
        all.push_back({name, text});
    }
    for (const char* name : {"IMG_THIS_NORM_PIXEL", "IMG_THIS_PIXEL"}) {
        all.push_back(
            {name, fmt::format("vec4 {}(sampler2D image) {{ return texture2D(image, isf_FragNormCoord); }}"
                               " // The image's colour at this pixel's place.",
                               name)});
    }
}

HostDeclarations isfDeclarations(const IsfHeader& header, glsl::Stage stage, bool hasVertexShader) {
    HostDeclarations all;
    for (const IsfControl& control : header.controls)
        all.push_back(
            {control.name, fmt::format("uniform {} {};", control.initial.type, control.name), true});
    for (const IsfSampler& sampler : header.samplers)
        declareIsfSampler(sampler.name, sampler.media && sampler.media->kind == TextureKind::Cube, all);
    for (const IsfPass& pass : header.passes) {
        if (!pass.target.empty()) declareIsfSampler(pass.target, false, all);
    }
    const std::string place = hasVertexShader ? "varying vec2 isf_FragNormCoord;"
                                              : "vec2 isf_FragNormCoord = gl_FragCoord.xy / RENDERSIZE;";
    all.insert(
        all.end(),
        {{"TIME", "uniform float TIME; // The time in seconds."},
         {"TIMEDELTA", "uniform float TIMEDELTA; // The seconds since the last frame."},
         {"FRAMEINDEX", "uniform int FRAMEINDEX; // The frame's number, from 0."},
         {"PASSINDEX", "uniform int PASSINDEX; // The pass's number, from 0."},
         {"RENDERSIZE", "uniform vec2 RENDERSIZE; // The size of this pass in pixels."},
         {"DATE",
          "uniform vec4 DATE; // The year, the month from 1, the day, and the seconds since midnight."},
         {"isf_FragNormCoord", place + " // This pixel's place within 0..1, from the bottom left."}});
    const bool isFragment = stage == glsl::Stage::Fragment;
    if (isFragment) {
        all.push_back({"isf_FragCoord", "vec2 isf_FragCoord = floor(gl_FragCoord.xy);"});
    } else {
        all.push_back({"isf_vertShaderInit",
                       "void isf_vertShaderInit() { gl_Position = gl_Vertex; isf_FragNormCoord = "
                       "gl_MultiTexCoord0.xy; }"
                       " // Sets gl_Position and isf_FragNormCoord for a quad that fills the picture."});
    }
    declareIsfLookUps(isFragment, all);
    return all;
}

/// This frame of the last earlier pass with that target, or else what the last frame left, if it is kept.
Input isfTargetInput(const IsfHeader& header, size_t reader, const std::string& target) {
    std::optional<size_t> earlier;
    size_t last = 0;
    bool persistent = false;
    for (size_t index = 0; index < header.passes.size(); ++index) {
        if (header.passes[index].target != target) continue;
        if (index < reader) earlier = index;
        last = index;
        persistent = persistent || header.passes[index].persistent;
    }
    if (earlier || persistent) return {target, PassOutput{earlier.value_or(last)}};
    return {target, Media{.placeholder = Placeholder::Transparent, .label = "an empty buffer"}};
}

std::vector<PassSource> isfPassSources(const IsfHeader& header, const glsl::SourceFile& file) {
    std::vector<PassSource> sources;
    for (const IsfPass& pass : header.passes) {
        const size_t index = sources.size();
        const bool isPicture = &pass == &header.passes.back() && pass.width.empty() && pass.height.empty();
        PassSource source{isPicture             ? "Image"
                          : pass.target.empty() ? fmt::format("Pass {}", index)
                                                : pass.target,
                          &file};
        for (const IsfPass& other : header.passes) {
            if (!other.target.empty()) bindInput(source.inputs, isfTargetInput(header, index, other.target));
        }
        for (const IsfSampler& sampler : header.samplers) {
            if (sampler.media) source.inputs.push_back({sampler.name, *sampler.media});
        }
        sources.push_back(std::move(source));
    }
    return sources;
}

void feedIsfPass(const IsfHeader& header, size_t index, Pass& pass) {
    addFeeds(pass, {{"TIME", Feed::Time},
                    {"TIMEDELTA", Feed::DeltaFromZero},
                    {"FRAMEINDEX", Feed::Frame},
                    {"RENDERSIZE", Feed::Resolution},
                    {"DATE", Feed::CalendarFromOne}});
    pass.feeds["PASSINDEX"] = {.feed = Feed::Constant, .constant = static_cast<double>(index)};
    for (const IsfControl& control : header.controls) {
        pass.feeds.erase(control.name);
        pass.startingValues[control.name] = control.initial.value;
        // Files that were converted from other sites keep the pointer as an input.
        if (control.initial == TypedValue{"vec2", {0, 0}} &&
            (control.name == "mouse" || control.name == "iMouse"))
            pass.feeds[control.name] = {
                control.name == "mouse" ? Feed::DragUnit : Feed::DragAndPress, {}, FeedOrigin::Guess};
    }
    for (const Input& input : pass.inputs)
        pass.feeds["_" + input.uniform + "_imgSize"] = {Feed::InputSize, input.uniform};
}

void bindIsfSamplers(const IsfHeader& header, Pass& pass) {
    for (const IsfSampler& sampler : header.samplers) {
        if (!sampler.media) bindTestPicture(pass, sampler.name, &sampler != header.samplers.data());
        // The user may have bound a sound file.
        auto* media =
            std::get_if<Media>(&std::ranges::find(pass.inputs, sampler.name, &Input::uniform)->source);
        if (!media || !sampler.media || sampler.media->content != MediaKind::Sound) continue;
        media->layout = sampler.media->layout;
        media->columns = sampler.media->columns;
    }
    sampleAsVideo(pass);
}

void buildIsf(Load& load, const ShaderTraits& traits, Project& project) {
    if (std::exchange(project.host.vertexGuessed, false)) load.shader.vertex.clear();
    const bool hasVertexShader = !load.shader.vertex.empty();
    const IsfHeader header = readIsfHeader(load, traits.file);
    const HostDeclarations fragment = isfDeclarations(header, glsl::Stage::Fragment, hasVertexShader);
    const HostDeclarations vertex = isfDeclarations(header, glsl::Stage::Vertex, true);
    load.fragmentHost.declarations = declarationsText(fragment);
    load.vertexHost.declarations = declarationsText(vertex);
    load.passesShareSamplers = true;
    project.author = header.credit;
    if (!header.notes.empty()) load.notes += (load.notes.empty() ? "" : "\n\n") + header.notes;
    for (const IsfControl& control : header.controls) project.annotations[control.name] = control.annotation;

    const auto supplyText = [&](const glsl::Code& code) {
        return withHostDeclarations(code, code.stage == glsl::Stage::Vertex ? vertex : fragment);
    };
    const std::vector<PassSource> sources = isfPassSources(header, traits.file);
    buildPasses(load, sources,
                {{100, true},
                 {"vv_FragNormCoord=isf_FragNormCoord", "vv_vertShaderInit=isf_vertShaderInit"},
                 supplyText},
                project);
    // The user's own buffers stand before the last pass.
    for (size_t index = 0; index < sources.size(); ++index) {
        Pass& pass = index + 1 < sources.size() ? project.passes[index] : project.passes.back();
        pass.format = header.passes[index].isFloat ? PixelFormat::Float : PixelFormat::Byte;
        pass.width = header.passes[index].width;
        pass.height = header.passes[index].height;
        if (mentions(pass.vertex, "isf_vertShaderInit")) pass.measuresQuad = false;
        bindIsfSamplers(header, pass);
        feedIsfPass(header, index, pass);
    }
    if (!project.passes.back().isSized()) return;
    Pass& shown = addShowingPass(load, project, 330, R"(uniform sampler2D last;
uniform vec2 raytoy_size;
out vec4 color;
void main() { color = texture(last, gl_FragCoord.xy / raytoy_size); })");
    shown.inputs.push_back({"last", PassOutput{project.passes.size() - 2}});
}

}  // namespace

const Dialect isfDialect = {"isf", "ISF", isIsf, buildIsf};

}  // namespace raytoy::dialects
