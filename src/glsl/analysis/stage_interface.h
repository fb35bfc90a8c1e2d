#pragma once

#include "glsl/analysis/outline.h"

/// The inputs and outputs of a shader stage.
namespace raytoy::glsl {

/// Whether `declaration` is a vertex attribute or an incoming varying.
bool isStageInput(const Code& code, const Outline& outline, const Declaration& declaration);
bool isStageOutput(const Code& code, const Outline& outline, const Declaration& declaration);

/// The number in `layout(location = N)`.
std::optional<int> explicitLocation(const Code& code, const Declaration& declaration);

}  // namespace raytoy::glsl
