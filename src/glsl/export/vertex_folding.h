#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// Makes the varyings plain variables with the same names in both stages: the members of blocks, and those
/// that are paired by their location.
void pairVaryingsByName(Code& vertex, Code& fragment);

bool readsVaryings(const Code& fragment);

/// The function that a folded stage has. It takes the pixel's place within -1..1, sets the varyings, and
/// returns whether the pixel is drawn.
constexpr std::string_view interpolateFunction = "raytoy_interpolate";

/// The numbers of each triangle's vertices. The last one gives the `flat` varyings.
using Triangles = std::vector<std::array<int, 3>>;

/// Appends the vertex stage to the fragment stage, whose inputs become globals. Both come from
/// `translateForExport`. With no triangles the varyings must be linear, as a generated stage's are, and it is
/// run at the pixel itself.
Code foldVertexStage(const Code& vertex, const Code& fragment, const Triangles& triangles);

}  // namespace raytoy::glsl
