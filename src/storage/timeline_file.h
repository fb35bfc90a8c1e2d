#pragma once

#include "dialects/shader_files.h"
#include "project/animation.h"

/// Reads and writes a shader's timeline in its folder's `raytoy.json`. A damaged file, or one from a newer
/// raytoy, throws an Error and is left unchanged.
namespace raytoy::storage {

SharedAnimation readTimeline(const dialects::ShaderFiles& shader);

/// Replaces only this shader's timeline.
void saveTimeline(const Path& shader, const Animation& animation);

}  // namespace raytoy::storage
