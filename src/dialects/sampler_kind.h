#pragma once

#include "project/project.h"

namespace raytoy::dialects {

/// Nothing for a type that is no sampler, or one that raytoy cannot bind.
std::optional<TextureKind> kindOfSamplerType(std::string_view type);
std::string_view samplerTypeOf(TextureKind kind);

/// The kind that the code takes an undeclared sampler for: a pasted Shadertoy tab does not say what its
/// channels held, and compiles with the right kind only. A lookup with three coordinates means a cube.
TextureKind kindFromUse(const glsl::Code& code, std::string_view sampler);

}  // namespace raytoy::dialects
