#pragma once

#include "project/project.h"

namespace raytoy::dialects {

/// Feeds Shadertoy's uniforms, and those that other tools add to them. Every dialect may declare them.
void addShadertoyFeeds(Pass& pass);

/// Whether the header declares a uniform of this name.
bool isShadertoyUniform(std::string_view name);

/// Whether the code has `mainImage`, as a function or as a macro.
bool hasMainImage(const glsl::Code& code);

/// Adds Shadertoy's uniforms and `main` to a pass of `project` whose inputs are bound. The code has been
/// preprocessed, so the user's macros cannot reach them; a name that the user declares stays the user's.
void addShadertoyHeader(Pass& pass, const Project& project);

/// All that Shadertoy declares before a tab, for glsl::HostText.
std::string shadertoyDeclarations();

}  // namespace raytoy::dialects
