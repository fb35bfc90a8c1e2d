#pragma once

#include "dialects/load.h"

/// What the passes of all dialects share.
namespace raytoy::dialects {

/// What a dialect's home tool does before it compiles.
struct Home {
    /// For code without a `#version`.
    glsl::Version version;
    std::vector<std::string> defines;
};

glsl::Preprocessed preprocessStage(Load& load, const std::vector<const glsl::SourceFile*>& roots,
                                   const Home& home, glsl::Stage stage = glsl::Stage::Fragment);

/// A pass of complete fragment code, with the user's vertex shader or a default one. It is fed Shadertoy's
/// uniforms, which every dialect may declare.
Pass makePass(Load& load, glsl::Code fragment, const Home& home);

/// The same for the shader's main file as it stands.
Pass makePlainPass(Load& load, const Home& home);

/// Throws an Error if a shader cannot have this many passes.
void checkPassCount(const Load& load, size_t count);

/// Throws an Error if the code lacks `void NAME(...)`.
void requireEntryPoint(const glsl::Code& code, std::string_view name);

void addFeeds(Pass& pass, std::initializer_list<std::pair<std::string_view, Feed>> feeds);

}  // namespace raytoy::dialects
