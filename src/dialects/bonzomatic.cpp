#include "dialects/dialect.h"

#include <fmt/format.h>
#include "dialects/host/images.h"
#include "dialects/inputs.h"
#include "dialects/media_files.h"
#include "dialects/passes.h"

namespace raytoy::dialects {
namespace {

bool isBonzomatic(const ShaderTraits& traits) {
    return traits.hasMain && (traits.declares("fGlobalTime") || traits.declares("v2Resolution"));
}

/// The file that Bonzomatic's own settings bind to a sampler; empty for any other sampler.
std::string bonzomaticTexture(const std::string& sampler) {
    if (sampler == "texChecker") return "checker.png";
    if (sampler == "texNoise") return "noise.png";
    const std::optional<int> number = numberAfter(sampler, "texTex");
    return number ? "tex" + std::to_string(*number) + ".jpg" : "";
}

void bindBonzomaticSamplers(Load& load, Pass& pass, size_t picture) {
    for (const Sampler& sampler : openSamplers(pass)) {
        if (sampler.name == "texPreviousFrame") {
            pass.inputs.push_back(
                {sampler.name, PassOutput{picture}, {Filter::Linear, Filter::Linear, Wrap::Repeat}});
        } else if (sampler.name.starts_with("texFFT") && sampler.kind == TextureKind::Line) {
            pass.inputs.push_back(mediaInput(sampler.name, soundInput(sampler.kind)));
        } else if (const std::string file = bonzomaticTexture(sampler.name); !file.empty()) {
            Media image = stockMedia(load, file, TextureKind::Plane, sampler.name);
            image.flip = false;
            pass.inputs.push_back(
                {sampler.name, std::move(image), {Filter::Linear, Filter::Linear, Wrap::Repeat}});
        }
    }
}

/// Each frame starts with zeros in `computeTex`, and finds the last frame's in `computeTexBack`.
void bindComputeTextures(Pass& pass, size_t index) {
    for (const std::string name : {"computeTex", "computeTexBack"}) {
        if (!usesImage(pass.fragment, name)) continue;
        pass.images.assign(3, {"r32ui"});
        for (size_t image = 0; image < pass.images.size(); ++image)
            pass.imageBindings[fmt::format("{}[{}]", name, image)] = {index, image, name == "computeTexBack"};
    }
}

void buildBonzomatic(Load& load, const ShaderTraits& /*traits*/, Project& project) {
    project.keepsAlpha = false;
    project.decodesSrgb = true;
    buildMainPass(load, {{410}}, project);
    project.passes.back().format = PixelFormat::OpaqueByte;
    bindComputeTextures(project.passes.back(), project.passes.size() - 1);
    for (Pass& pass : project.passes) {
        addFeeds(pass, {{"fGlobalTime", Feed::Time},
                        {"fFrameTime", Feed::TimeDelta},
                        {"v2Resolution", Feed::Resolution}});
        bindBonzomaticSamplers(load, pass, project.passes.size() - 1);
        chooseSoundLayouts(pass, {{"texFFTSmoothed", sound::Layout::Smoothed},
                                  {"texFFTIntegrated", sound::Layout::Integrated}});
    }
}

}  // namespace

const Dialect bonzomaticDialect = {"bonzomatic", "Bonzomatic", isBonzomatic, buildBonzomatic};

}  // namespace raytoy::dialects
