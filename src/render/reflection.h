#pragma once

#include "render/program.h"

namespace raytoy::render {

/// The uniforms of a linked program that can be set, arrays element by element.
std::vector<ActiveUniform> activeUniforms(GLuint program);

}  // namespace raytoy::render
