#include "dialects/host/samplers.h"

#include <algorithm>

#include "dialects/host/names.h"
#include "dialects/host/usage.h"
#include "dialects/inputs.h"
#include "dialects/media_files.h"
#include "dialects/token_scan.h"
#include "glsl/lexer.h"

namespace raytoy::dialects {
namespace {

/// p5.js and Processing store a picture's top row first, and their filters make up for that with `1.0 -
/// uv.y`.
bool readsTopRowFirst(const Pass& pass) {
    const glsl::Code& code = pass.fragment;
    if (!pass.vertexIsP5s && !isForProcessing(code)) return false;
    for (size_t index = 0; index + 2 < code.tokens.size(); ++index) {
        const bool fromOne = code.has(index + 1, "-") && glsl::numberValue(code.tokens[index]) == 1;
        if (!fromOne || !code.tokens[index + 2].isWord()) continue;
        const bool isHeight = code.has(index + 4, "y") || code.has(index + 4, "t");
        const bool flipsItself = code.has(index - 1, "=") && code.has(index - 4, code.tokens[index + 2].text);
        const bool isPlace = flipsItself || nameMatches(code.tokens[index + 2].text, "* uv|st|texcoord");
        if (isPlace && (isHeight || !code.has(index + 3, "."))) return true;
    }
    return false;
}

Media guessedMedia(const Sampler& sampler, std::optional<SamplerData> data) {
    Media media{.kind = sampler.kind, .label = "a test picture"};
    media.placeholder = sampler.kind == TextureKind::Plane ? Placeholder::TestPicture : Placeholder::Neutral;
    if (data == SamplerData::Audio && sampler.kind <= TextureKind::Plane) {
        media = soundInput(sampler.kind);
    } else if (sampler.kind == TextureKind::Cube) {
        media.label = "a plain sky";
    } else if (sampler.kind == TextureKind::Volume ||
               (data == SamplerData::Noise && sampler.kind == TextureKind::Plane)) {
        media.placeholder = Placeholder::RgbaNoise256;
        media.label = "noise";
    } else if (data == SamplerData::Font && sampler.kind == TextureKind::Plane) {
        media.placeholder = Placeholder::FontAtlas;
        media.label = "a font atlas";
    }
    return media;
}

}  // namespace

void guessInputs(Load& load, Project& project) {
    for (size_t index = 0; index < project.passes.size(); ++index) {
        Pass& pass = project.passes[index];
        for (const Sampler& sampler :
             load.guessesInputs && !pass.sound ? openSamplers(pass) : std::vector<Sampler>()) {
            const auto match = samplerDataByName(sampler.name);
            const std::optional<SamplerData> data = match ? std::optional(match->meaning) : std::nullopt;
            const auto buffer = std::ranges::find(project.passes, sampler.name, &Pass::name);
            if (buffer != project.passes.end()) {
                pass.inputs.push_back(
                    {sampler.name, PassOutput{static_cast<size_t>(buffer - project.passes.begin())}});
            } else if (data == SamplerData::LastFrame && sampler.kind == TextureKind::Plane) {
                load.hostSeen = true;
                pass.inputs.push_back({sampler.name, PassOutput{index}});
                pass.format = PixelFormat::Float;
            } else {
                load.hostSeen = load.hostSeen || !sampler.name.starts_with("iChannel");
                pass.inputs.push_back(mediaInput(sampler.name, guessedMedia(sampler, data)));
                pass.inputs.back().guessed = data != SamplerData::Audio;
            }
        }
        if (!readsTopRowFirst(pass)) continue;
        for (Input& input : pass.inputs) {
            if (auto* media = std::get_if<Media>(&input.source)) media->flip = false;
        }
    }
}

}  // namespace raytoy::dialects
