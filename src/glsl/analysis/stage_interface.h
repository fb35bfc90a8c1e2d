#pragma once

#include "glsl/analysis/outline.h"

/// What enters and leaves a stage.
namespace raytoy::glsl {

/// Whether `declaration` is a global that the stage gets from the quad or from the stage before.
bool isStageInput(const Code& code, const Outline& outline, const Declaration& declaration);
bool isStageOutput(const Code& code, const Outline& outline, const Declaration& declaration);

/// The number in `layout(location = N)`.
std::optional<int> explicitLocation(const Code& code, const Declaration& declaration);

}  // namespace raytoy::glsl
