#include "convert/original.h"

#include <fmt/format.h>

#include "glsl/export/vertex_folding.h"

namespace raytoy::convert {

SourceLocation placeOf(const Pass& pass, std::string_view name) {
    name = name.substr(0, name.find_first_of(".["));
    for (const glsl::Code* code : {&pass.fragment, &pass.vertex}) {
        for (const glsl::Token& token : code->tokens) {
            if (token.is(name) && token.file != glsl::noFile) return code->locationOf(token);
        }
    }
    return pass.fragment.locationOf({});
}

std::vector<const Input*> usedInputs(const Original& original, size_t pass) {
    const auto& feeds = original.project().passes[pass].feeds;
    std::vector<const Input*> used;
    for (const Input& input : original.project().passes[pass].inputs) {
        const auto tellsOfIt = [&](const render::ActiveUniform& uniform) {
            return feeds.contains(uniform.name) && feeds.at(uniform.name).input == input.uniform;
        };
        if (original.pipeline->reads(pass, input) ||
            std::ranges::any_of(original.pipeline->passes[pass].program->uniforms, tellsOfIt))
            used.push_back(&input);
    }
    return used;
}

bool isReadByAnyPass(const Original& original, size_t pass) {
    for (size_t reader = 0; reader < original.project().passes.size(); ++reader) {
        for (const Input* input : usedInputs(original, reader)) {
            const auto* output = std::get_if<PassOutput>(&input->source);
            if (output && output->pass == pass) return true;
        }
    }
    return false;
}

const FedUniform* feedOf(const Original& original, size_t pass, const std::string& uniform) {
    const auto& feeds = original.project().passes[pass].feeds;
    const auto fed = feeds.find(uniform);
    if (fed == feeds.end()) return nullptr;
    const Control* control =
        fed->second.origin == FeedOrigin::Guess ? findControl(original.pipeline->controls, uniform) : nullptr;
    const bool isOverridden =
        control && (&control->valueIn(original.values) != &control->initial || keysOf(original, *control));
    return isOverridden ? nullptr : &fed->second;
}

const Automation* keysOf(const Original& original, const Control& control) {
    const Automation* automation = original.animation->of(control);
    return automation && !automation->keys.empty() ? automation : nullptr;
}

void refuseBands(const Original& original, std::string_view target, Diagnostics& warnings) {
    const Project& project = original.project();
    for (const Control& control : original.pipeline->controls) {
        const Automation* automation = original.animation->of(control);
        if (!automation || !automation->band) continue;
        const auto namesIt = [&](const Pass& pass) { return placeOf(pass, control.name).line > 0; };
        const auto pass = std::ranges::find_if(project.passes, namesIt);
        const SourceLocation place =
            placeOf(pass == project.passes.end() ? project.passes.back() : *pass, control.name);
        const std::string fault =
            fmt::format("'{}' follows a band of the sound, which {} cannot do", control.name, target);
        if (project.leadingTrack()) throw Error(place, fault + "; give it keyframes instead");
        warnings.push_back(warningAt(place, fault + ", so it has its value in silence"));
    }
}

void refuseCompute(const Original& original) {
    for (const Pass& pass : original.project().passes) {
        if (!pass.isCompute() && pass.imageBindings.empty()) continue;
        const std::string name = pass.imageBindings.begin()->first;
        throw Error(
            placeOf(pass, name),
            fmt::format(
                "WebGL 2 has no {}images that a shader writes, such as '{}'; export it as glsl or min",
                pass.isCompute() ? "compute shaders, and no " : "", name.substr(0, name.find('['))));
    }
}

void refuseTrack(const Original& original, std::string_view target, Diagnostics& warnings) {
    const Project& project = original.project();
    for (size_t pass = 0; pass < project.passes.size(); ++pass) {
        for (const render::ActiveUniform& uniform : original.pipeline->passes[pass].program->uniforms) {
            const FedUniform* fed = feedOf(original, pass, uniform.name);
            if (!fed || !followsSound(fed->feed)) continue;
            const SourceLocation place = placeOf(project.passes[pass], uniform.name);
            const std::string fault =
                fmt::format("'{}' follows the sound, which {} cannot do", uniform.name, target);
            if (project.leadingTrack()) throw Error(place, fault);
            addUnique(warnings, {warningAt(place, fault + ", so it is zero")});
        }
    }
    const auto isTrack = [&](const Media* media) { return media->track == project.track; };
    if (project.track && std::ranges::none_of(project.media(), isTrack))
        warnings.push_back(warningAt({toUtf8(project.trackFile)},
                                     fmt::format("the track is left out, as {} cannot hold it", target)));
}

bool isShadertoyPass(const Project& project, const Pass& pass) {
    if (pass.sound || pass.cube) return true;
    const glsl::Tokens& tokens = pass.fragment.tokens;
    const auto main = std::ranges::find(tokens, "main", &glsl::Token::text);
    const auto has = [&](std::string_view word) {
        return std::ranges::count(tokens, word, &glsl::Token::text) > 0;
    };
    return (project.dialect == "shadertoy" || project.dialect == "vscode") && main != tokens.end() &&
           main->generated && has("mainImage") && !has("raytoy_failedAssert") && !pass.writtenVertex &&
           !glsl::readsVaryings(pass.fragment);
}

std::string_view entryOf(const Pass& pass, std::string_view otherwise) {
    return pass.sound ? "mainSound" : pass.cube ? "mainCubemap" : otherwise;
}

}  // namespace raytoy::convert
