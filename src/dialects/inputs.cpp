#include "dialects/inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "dialects/media_files.h"
#include "dialects/sampler_kind.h"
#include "dialects/token_scan.h"
#include "glsl/analysis/uniforms.h"

namespace raytoy::dialects {
namespace {

/// The sampler that `--channelN` means: the one that the dialect numbers so, or else the Nth declared.
std::string numberedSampler(const Pass& pass, const std::vector<Sampler>& samplers, int number) {
    for (const auto& [prefix, first] : {std::pair{"iChannel", 0}, {"u_tex", 0}, {"texTex", 1}}) {
        const auto isNumbered = [start = prefix](const glsl::Token& token) {
            return numberAfter(token.text, start).has_value();
        };
        if (std::ranges::any_of(pass.fragment.tokens, isNumbered))
            return fmt::format("{}{}", prefix, number + first);
    }
    return number < std::ssize(samplers) ? samplers[static_cast<size_t>(number)].name
                                         : fmt::format("iChannel{}", number);
}

Input chosenInput(Load& load, const Project& project, const Sampler& sampler, const std::string& source) {
    if (source.empty()) return {sampler.name, Unbound{}};
    if (source == keyboardSource) return {sampler.name, Keyboard{}, pixelSampling};
    const auto pass = std::ranges::find(project.passes, source, &Pass::name);
    if (pass != project.passes.end()) {
        if (pass->sound) throw Error({toUtf8(load.shader.main)}, "no pass can read the sound pass");
        return {sampler.name, PassOutput{static_cast<size_t>(pass - project.passes.begin())}};
    }
    return mediaInput(sampler.name, source == soundSource ? soundInput(sampler.kind)
                                    : source == videoSource
                                        ? cameraInput()
                                        : fileMedia(load, load.files.tidy(toPath(source)), sampler.kind, {}));
}

/// A sampler's name means the same in every pass, but each of Shadertoy's tabs has channels of its own.
bool sharesSampler(const Pass& other, const Pass& picture, const std::string& name) {
    const bool sameFile = other.fragment.mainFile == picture.fragment.mainFile;
    return (sameFile || !name.starts_with("iChannel")) && mentions(other.fragment, name);
}

void bindChoice(Load& load, Project& project, const ChannelChoice& choice) {
    const auto pass = choice.pass.empty() ? std::prev(project.passes.end())
                                          : std::ranges::find(project.passes, choice.pass, &Pass::name);
    const SourceLocation file{toUtf8(load.shader.main)};
    if (pass == project.passes.end())
        return load.warn(file, fmt::format("there is no pass '{}'", choice.pass));

    const std::vector<Sampler> samplers = declaredSamplers(*pass);
    const std::optional<int> number = numberAfter(choice.input, "");
    const std::string name = number ? numberedSampler(*pass, samplers, *number) : choice.input;
    const auto declared = std::ranges::find(samplers, name, &Sampler::name);
    const auto shares = [&](const Pass& other) {
        return load.passesShareSamplers || (choice.pass.empty() && sharesSampler(other, *pass, name));
    };
    const bool used = mentions(pass->fragment, name) || mentions(pass->vertex, name) ||
                      (!load.passesShareSamplers && std::ranges::any_of(project.passes, shares)) ||
                      mentions(pass->fragment, "iChannelResolution") ||
                      mentions(pass->fragment, name + "Resolution");
    if (!used)
        load.warn(file, fmt::format("nothing reads {}, which \"{}\" is bound to", name, choice.source));

    const Sampler sampler =
        declared == samplers.end() ? Sampler{name, kindFromUse(pass->fragment, name)} : *declared;
    const Input input = chosenInput(load, project, sampler, choice.source);
    bindInput(pass->inputs, input);
    for (Pass& other : project.passes) {
        if (shares(other)) bindInput(other.inputs, input);
    }
}

}  // namespace

Input mediaInput(std::string sampler, Media media) {
    const Sampling sampling = usualSampling(media);
    return {std::move(sampler), std::move(media), sampling};
}

std::vector<Sampler> declaredSamplers(const Pass& pass) {
    std::vector<Sampler> samplers;
    for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
        for (const GlobalVariable& uniform : globalsWith(*code, "uniform")) {
            const std::optional<TextureKind> kind = kindOfSamplerType(uniform.type);
            if (!kind || !uniform.isPlain()) continue;
            samplers.push_back({std::string(uniform.name), *kind, code->tokens[uniform.end],
                                glsl::annotationAt(*code, uniform.end)});
        }
    }
    return samplers;
}

std::vector<Sampler> openSamplers(const Pass& pass) {
    std::vector<Sampler> samplers = declaredSamplers(pass);
    if (samplers.empty()) return samplers;
    std::unordered_map<std::string_view, int> uses;
    for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
        for (const glsl::Token& token : code->tokens) {
            if (token.isWord()) ++uses[token.text];
        }
    }
    for (const Sampler& sampler : samplers) --uses.find(sampler.name)->second;
    for (const Input& input : pass.inputs) uses.erase(input.uniform);
    std::vector<Sampler> open;
    for (Sampler& sampler : samplers) {
        const auto count = uses.find(sampler.name);
        if (count == uses.end() || count->second == 0) continue;
        uses.erase(count);  // Both stages may declare it.
        open.push_back(std::move(sampler));
    }
    return open;
}

void bindUserInputs(Load& load, Project& project) {
    for (const ChannelChoice& choice : load.options.wiring.channels) bindChoice(load, project, choice);
    for (Pass& pass : project.passes) {
        for (const Sampler& sampler : declaredSamplers(pass)) {
            if (sampler.annotation.texture.empty() || pass.input(sampler.name)) continue;
            const std::string_view file = glsl::textureSpelling(*load.sources, sampler.end);
            pass.inputs.push_back(
                mediaInput(sampler.name, referencedMedia(load, sampler.end, file, sampler.kind)));
        }
    }
}

void bindTestPicture(Pass& pass, const std::string& sampler, bool isSecond) {
    if (pass.input(sampler)) return;
    const Media picture{.placeholder = isSecond ? Placeholder::SecondTestPicture : Placeholder::TestPicture,
                        .label = isSecond ? "a second test picture" : "a test picture"};
    pass.inputs.push_back({.uniform = sampler, .source = picture, .guessed = true});
}

void sampleAsVideo(Pass& pass) {
    for (Input& input : pass.inputs) {
        if (std::holds_alternative<Media>(input.source)) input.sampling = {};
    }
}

void chooseSoundLayouts(Pass& pass, const std::map<std::string, sound::Layout>& layouts) {
    for (Input& input : pass.inputs) {
        auto* media = std::get_if<Media>(&input.source);
        if (media && layouts.contains(input.uniform)) media->layout = layouts.at(input.uniform);
    }
}

void applySamplingChoices(Load& load, Project& project) {
    for (const SamplingChoice& choice : load.options.wiring.sampling) {
        for (Pass& pass : project.passes) {
            const bool isMeant =
                load.passesShareSamplers ||
                (choice.pass.empty() ? &pass == &project.passes.back() : pass.name == choice.pass);
            const auto input = std::ranges::find(pass.inputs, choice.input, &Input::uniform);
            if (!isMeant || input == pass.inputs.end()) continue;
            Sampling& sampling = input->sampling;
            if (choice.filter)
                sampling = {*choice.filter, std::min(*choice.filter, Filter::Linear), sampling.wrap};
            sampling.wrap = choice.wrap.value_or(sampling.wrap);
            auto* media = std::get_if<Media>(&input->source);
            if (media && media->content != MediaKind::Sound) media->flip = choice.flip.value_or(media->flip);
            // A line has one row, and Shadertoy's layout has two.
            if (media && choice.layout &&
                (media->kind != TextureKind::Line || choice.layout != sound::Layout::Shadertoy))
                std::tie(media->layout, media->columns) = std::tie(*choice.layout, choice.columns);
        }
    }
}

void completeInputs(Pass& pass) {
    // As on Shadertoy, a sound pass reads only images.
    for (Input& input : pass.inputs) {
        const auto* media = std::get_if<Media>(&input.source);
        if (pass.sound && !(media && media->content == MediaKind::Still)) input.source = Unbound{};
    }
    for (Sampler& sampler : openSamplers(pass)) pass.inputs.push_back({std::move(sampler.name), Unbound{}});
    std::sort(pass.inputs.begin(), pass.inputs.end(),
              [](const Input& left, const Input& right) { return naturalLess(left.uniform, right.uniform); });
    for (const Input& input : pass.inputs) {
        pass.feeds.try_emplace(input.uniform + "Resolution", FedUniform{Feed::InputSize, input.uniform});
    }
}

}  // namespace raytoy::dialects
