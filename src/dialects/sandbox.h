#pragma once

#include "dialects/shader_traits.h"

/// What GLSL Sandbox shares with twigl, which grew out of its conventions.
namespace raytoy::dialects {

/// Whether the shader asks for `time`, `resolution` and the like, instead of having controls of those names.
bool usesSandboxUniforms(const ShaderTraits& traits);

/// Feeds those of `time`, `resolution`, `mouse` and `surfaceSize` that are not the user's own.
void addSandboxFeeds(const ShaderTraits& traits, Pass& pass);

/// Makes the picture's open samplers read its last frame, as an unbound one does in these tools. Those that
/// ask for something else by name, or are another host's, stay open.
void bindBackBuffer(const Load& load, const Sampling& sampling, Project& project);

}  // namespace raytoy::dialects
