#include "render/program_text.h"

#include <fmt/format.h>
#include <algorithm>

#include "gl/driver.h"
#include "glsl/instrument/constant_uniforms.h"
#include "glsl/instrument/live_numbers.h"
#include "glsl/instrument/view.h"
#include "glsl/translate/lowering.h"
#include "glsl/translate/translate.h"

namespace raytoy::render {

namespace {

void requireCompute(const Pass& pass) {
    const glsl::Code& code = pass.fragment;
    // Where the version has to be lowered, that names the call which the driver lacks.
    const bool hasImages = !pass.imageBindings.empty() && code.version.target() <= gl::driver().glslVersion;
    if (gl::driver().hasCompute || !(pass.isCompute() || hasImages)) return;
    const auto use = std::ranges::find_if(code.tokens, [&](const glsl::Token& token) {
        return token.is("local_size_x") || token.is("imageLoad") || token.is("imageStore") ||
               token.text.starts_with("imageAtomic");
    });
    throw Error(code.locationOf(use == code.tokens.end() ? glsl::Token() : *use),
                fmt::format("{} OpenGL 4.3, and this driver has {}",
                            pass.isCompute() ? "a compute shader needs" : "image load and store need",
                            gl::driver().version));
}

ProgramText finishDrawnText(const Pass& pass, glsl::Stages stages, const glsl::UniformDefaults& defaults,
                            bool guardLoops) {
    const bool guarded = guardLoops && glsl::guardLoops(stages, gl::driver().cutsLoops);
    if (guarded && !pass.images.empty()) stages.fragment = glsl::addStopFlag(stages.fragment);
    if (!pass.isCompute()) stages.fragment = glsl::addLoopCheck(stages.fragment, guarded);
    return finishText(stages, defaults, guarded);
}

}  // namespace

glsl::Stages translateStages(const Pass& pass, glsl::UniformDefaults& defaults) {
    requireCompute(pass);
    if (!pass.isCompute()) glsl::checkVaryings(pass.vertex, pass.fragment);
    defaults.insert(pass.startingValues.begin(), pass.startingValues.end());
    const auto translate = [&](const glsl::Code& code) {
        const int latest = gl::driver().glslVersion;
        return glsl::takeUniformDefaults(code.version.target() > latest
                                             ? glsl::translate(glsl::lowerVersion(code, latest), pass.browser)
                                             : glsl::translate(code, pass.browser),
                                         defaults);
    };
    return {pass.isCompute() ? pass.vertex : translate(pass.vertex), translate(pass.fragment)};
}

ProgramText finishText(const glsl::Stages& stages, const glsl::UniformDefaults& defaults, bool guarded) {
    const bool isCompute = stages.fragment.stage == glsl::Stage::Compute;
    ProgramText text{glsl::EmittedText(isCompute ? stages.vertex : glsl::addView(stages.vertex)),
                     glsl::EmittedText(glsl::addView(stages.fragment)), guarded};
    text.isCompute = isCompute;
    for (const auto& [name, value] : defaults) text.defaults[glsl::userSpelling(name)] = value;
    return text;
}

ProgramText plainText(const Pass& pass, bool guardLoops) {
    glsl::UniformDefaults defaults;
    glsl::Stages stages = translateStages(pass, defaults);
    return finishDrawnText(pass, std::move(stages), defaults, guardLoops);
}

ProgramText specializedText(const Pass& pass, bool guardLoops, const glsl::UniformDefaults& constants) {
    glsl::UniformDefaults defaults;
    glsl::Stages stages = translateStages(pass, defaults);
    stages.fragment = glsl::withConstantUniforms(stages.fragment, constants);
    return finishDrawnText(pass, std::move(stages), defaults, guardLoops);
}

ProgramText liveText(const Pass& pass, bool guardLoops, size_t mostNumbers) {
    // Half of the driver's uniform storage is left for the user's own uniforms.
    const size_t capacity = std::min(static_cast<size_t>(gl::driver().uniformComponents / 2), mostNumbers);
    glsl::UniformDefaults defaults;
    const glsl::Stages plain = translateStages(pass, defaults);
    glsl::LiveNumbers vertex = glsl::makeNumbersLive(plain.vertex, capacity);
    glsl::LiveNumbers fragment = glsl::makeNumbersLive(plain.fragment, capacity);
    ProgramText text =
        finishDrawnText(pass, {std::move(vertex.code), std::move(fragment.code)}, defaults, guardLoops);
    text.vertexNumbers = std::move(vertex.values);
    text.fragmentNumbers = std::move(fragment.values);
    return text;
}

}  // namespace raytoy::render
