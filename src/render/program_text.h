#pragma once

#include "glsl/analysis/uniforms.h"
#include "glsl/emit.h"
#include "glsl/instrument/loop_guard.h"
#include "project/project.h"

namespace raytoy::render {

/// A pass's GLSL as the driver compiles it, and the values that were moved from its text into uniforms.
struct ProgramText {
    glsl::EmittedText vertex;
    glsl::EmittedText fragment;
    /// Whether it has loops, which the guard may stop.
    bool guarded = false;
    /// Whether the vertex positions can be read back by transform feedback.
    bool capturesPosition = false;
    glsl::UniformDefaults defaults;
    std::vector<float> vertexNumbers;
    std::vector<float> fragmentNumbers;

    /// `fragment` is a compute stage, and `vertex` is empty.
    bool isCompute = false;

    bool sameCodeAs(const ProgramText& other) const {
        return vertex.text() == other.vertex.text() && fragment.text() == other.fragment.text();
    }
};

/// The first step in making a ProgramText: translates to core GLSL, and moves literal defaults to `defaults`.
glsl::Stages translateStages(const Pass& pass, glsl::UniformDefaults& defaults);
/// The last step in making a ProgramText. Rewrites such as the loop guard go between the two steps.
ProgramText finishText(const glsl::Stages& stages, const glsl::UniformDefaults& defaults, bool guarded);

/// The text that is normally drawn.
ProgramText plainText(const Pass& pass, bool guardLoops);
/// Like `plainText`, with these values written in place of the fragment shader's uniforms.
ProgramText specializedText(const Pass& pass, bool guardLoops, const glsl::UniformDefaults& constants);
/// Like `plainText`, with float literals read from uniforms so that editing one needs no compile.
ProgramText liveText(const Pass& pass, bool guardLoops, size_t mostNumbers);

}  // namespace raytoy::render
