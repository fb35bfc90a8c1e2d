#include "dialects/sandbox.h"

#include "dialects/dialect.h"
#include "dialects/inputs.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

void buildSandbox(Load& load, const Survey& survey, Project& project) {
    project.keepsAlpha = false;
    Pass& pass = project.passes.emplace_back(makePlainPass(load, {survey.webVersion()}));
    addSandboxFeeds(survey, pass);
    bindUserInputs(load, project);
    bindBackBuffer(pass);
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

void bindBackBuffer(Pass& pass) {
    for (Sampler& sampler : openSamplers(pass)) {
        if (sampler.kind != TextureKind::Plane) continue;
        pass.inputs.push_back({std::move(sampler.name), PassOutput{0}, pixelSampling});
    }
}

const Dialect sandboxDialect = {"sandbox", "GLSL Sandbox", usesSandboxUniforms, buildSandbox};

}  // namespace raytoy::dialects
