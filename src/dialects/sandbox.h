#pragma once

#include "dialects/survey.h"

/// What GLSL Sandbox shares with twigl, which grew out of its conventions.
namespace raytoy::dialects {

/// Whether the shader asks for `time`, `resolution` and the like, instead of having controls of those names.
bool usesSandboxUniforms(const Survey& survey);

/// Feeds those of `time`, `resolution`, `mouse` and `surfaceSize` that are not the user's own.
void addSandboxFeeds(const Survey& survey, Pass& pass);

/// Makes every sampler that is still open read the last frame, as an unbound one does in these tools.
void bindBackBuffer(Pass& pass);

}  // namespace raytoy::dialects
