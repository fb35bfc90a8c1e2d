#include "dialects/sandbox.h"

#include <algorithm>

#include "dialects/dialect.h"
#include "dialects/host/names.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

void buildSandbox(Load& load, const ShaderTraits& traits, Project& project) {
    project.keepsAlpha = false;
    load.hostSeen = !traits.isForBrowser();
    buildMainPass(load, {traits.webVersion()}, project);
    for (Pass& pass : project.passes) addSandboxFeeds(traits, pass);
    bindBackBuffer(load, pixelSampling, project);
}

}  // namespace

bool usesSandboxUniforms(const ShaderTraits& traits) {
    if (traits.hasVertexShader) return false;
    const bool time = traits.leavesToViewer("time", {"float"});
    const bool resolution = traits.leavesToViewer("resolution", {"vec2", "vec3"});
    // Shaders ported to the Sandbox often keep the declarations of the tool that they were written for.
    if (traits.declares("iTime") || traits.declares("iResolution")) return time && resolution;
    return time || resolution || traits.leavesToViewer("mouse", {"vec2"}) ||
           traits.leavesToViewer("backbuffer", {"sampler2D"}) ||
           (traits.statesPrecision && mentions(traits.code, "surfacePosition"));
}

void addSandboxFeeds(const ShaderTraits& traits, Pass& pass) {
    if (traits.leavesToViewer("time", {"float"})) addFeeds(pass, {{"time", Feed::Time}});
    if (traits.leavesToViewer("resolution", {"vec2", "vec3"}))
        addFeeds(pass, {{"resolution", Feed::Resolution}});
    if (traits.leavesToViewer("mouse", {"vec2"})) addFeeds(pass, {{"mouse", Feed::PointerUnit}});
    if (traits.leavesToViewer("surfaceSize", {"vec2"})) addFeeds(pass, {{"surfaceSize", Feed::SurfaceSize}});
}

void bindBackBuffer(const Load& load, const Sampling& sampling, Project& project) {
    Pass& pass = project.passes.back();
    for (Sampler& sampler : openSamplers(pass)) {
        const auto match = samplerDataByName(sampler.name);
        const bool namesLastFrame = match && match->meaning == SamplerData::LastFrame;
        // On the site every sampler reads the last frame, which suits a ray tracer but leaves a filter black.
        const bool isFilter = match && !mentions(pass.fragment, "normalize");
        const bool wantsOther = load.hostSeen || isFilter ||
                                (match && match->meaning != SamplerData::Picture) ||
                                std::ranges::count(project.passes, sampler.name, &Pass::name) > 0;
        if (sampler.kind != TextureKind::Plane || (wantsOther && !namesLastFrame)) continue;
        pass.inputs.push_back(
            {std::move(sampler.name), PassOutput{project.passes.size() - 1}, sampling, !namesLastFrame});
    }
}

const Dialect sandboxDialect = {"sandbox", "GLSL Sandbox", usesSandboxUniforms, buildSandbox};

}  // namespace raytoy::dialects
