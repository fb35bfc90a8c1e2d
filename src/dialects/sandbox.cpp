#include "dialects/sandbox.h"

#include <algorithm>

#include "dialects/dialect.h"
#include "dialects/host/names.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

void buildSandbox(Load& load, const Survey& survey, Project& project) {
    project.keepsAlpha = false;
    load.hostSeen = !survey.isForBrowser();
    buildMainPass(load, {survey.webVersion()}, project);
    for (Pass& pass : project.passes) addSandboxFeeds(survey, pass);
    bindBackBuffer(load, project);
}

}  // namespace

bool usesSandboxUniforms(const Survey& survey) {
    if (survey.hasVertexShader) return false;
    const bool time = survey.leavesToViewer("time", {"float"});
    const bool resolution = survey.leavesToViewer("resolution", {"vec2", "vec3"});
    // Shaders ported to the Sandbox often keep the declarations of their first home.
    if (survey.declares("iTime") || survey.declares("iResolution")) return time && resolution;
    return time || resolution || survey.leavesToViewer("mouse", {"vec2"}) ||
           survey.leavesToViewer("backbuffer", {"sampler2D"}) ||
           (survey.statesPrecision && mentions(survey.code, "surfacePosition"));
}

void addSandboxFeeds(const Survey& survey, Pass& pass) {
    if (survey.leavesToViewer("time", {"float"})) addFeeds(pass, {{"time", Feed::Time}});
    if (survey.leavesToViewer("resolution", {"vec2", "vec3"}))
        addFeeds(pass, {{"resolution", Feed::Resolution}});
    if (survey.leavesToViewer("mouse", {"vec2"})) addFeeds(pass, {{"mouse", Feed::PointerUnit}});
    if (survey.leavesToViewer("surfaceSize", {"vec2"})) addFeeds(pass, {{"surfaceSize", Feed::SurfaceSize}});
}

void bindBackBuffer(const Load& load, Project& project) {
    Pass& pass = project.passes.back();
    for (Sampler& sampler : openSamplers(pass)) {
        const auto match = samplerDataByName(sampler.name);
        const bool namesLastFrame = match && match->meaning == SamplerData::LastFrame;
        const bool wantsOther =
            load.hostSeen || match || std::ranges::count(project.passes, sampler.name, &Pass::name) > 0;
        if (sampler.kind != TextureKind::Plane || (wantsOther && !namesLastFrame)) continue;
        pass.inputs.push_back(
            {std::move(sampler.name), PassOutput{project.passes.size() - 1}, pixelSampling, !namesLastFrame});
    }
}

const Dialect sandboxDialect = {"sandbox", "GLSL Sandbox", usesSandboxUniforms, buildSandbox};

}  // namespace raytoy::dialects
