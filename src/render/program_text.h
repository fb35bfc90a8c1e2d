#pragma once

#include "glsl/analysis/uniforms.h"
#include "glsl/emit.h"
#include "glsl/instrument/loop_guard.h"
#include "project/project.h"

namespace raytoy::render {

/// A pass as the driver gets it, and the values that were taken out of its text.
struct ProgramText {
    glsl::EmittedText vertex;
    glsl::EmittedText fragment;
    /// Whether it has loops, which the guard may stop.
    bool guarded = false;
    /// Its positions can be read back by transform feedback.
    bool capturesPosition = false;
    glsl::UniformDefaults defaults;
    std::vector<float> vertexNumbers;
    std::vector<float> fragmentNumbers;

    bool sameCodeAs(const ProgramText& other) const {
        return vertex.text() == other.vertex.text() && fragment.text() == other.fragment.text();
    }
};

/// The first half of the way to a ProgramText: core GLSL, with plain defaults moved to `defaults`.
glsl::Stages translateStages(const Pass& pass, glsl::UniformDefaults& defaults);
/// The second half. Rewrites such as the loop guard go between the two.
ProgramText finishText(const glsl::Stages& stages, const glsl::UniformDefaults& defaults, bool guarded);

/// What normally runs.
ProgramText plainText(const Pass& pass, bool guardLoops);
/// The same with its numbers in uniforms.
ProgramText liveText(const Pass& pass, bool guardLoops, size_t mostNumbers);

}  // namespace raytoy::render
