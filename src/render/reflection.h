#pragma once

#include "render/program.h"

namespace raytoy::render {

/// The uniforms of a linked program that can be set, arrays element by element.
std::vector<ActiveUniform> activeUniforms(GLuint program);

/// Gives each image uniform a unit of its own, and returns those by name.
std::map<std::string, GLuint> assignImageUnits(GLuint program);

}  // namespace raytoy::render
