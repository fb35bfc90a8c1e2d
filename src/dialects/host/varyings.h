#pragma once

#include "dialects/load.h"

namespace raytoy::dialects {

/// The names of the varyings, and of the input blocks, that a fragment stage reads.
std::vector<std::string_view> varyingsRead(const glsl::Code& fragment);

/// Whether the vertex stage declares an output for each of them.
bool writesVaryings(const glsl::Code& vertex, const glsl::Code& fragment);

/// Whether the web dialects' own vertex shaders write a varying of this name.
bool isDialectVarying(std::string_view name);

/// Gives the pass a vertex stage that writes what its fragment stage reads, as far as the names tell what
/// that is.
void generateVertexStage(Load& load, Pass& pass);

}  // namespace raytoy::dialects
