#pragma once

#include "glsl/types.h"
#include "project/frame_inputs.h"
#include "project/project.h"

namespace raytoy::render {

constexpr Size keyboardSize = {256, 3};

Size passSize(const Pass& pass, const FrameInputs& inputs);

/// The value of a uniform that raytoy sets itself, with as many components as `type` has.
Value fedValue(const FedUniform& fed, const glsl::Type& type, const Project& project, size_t pass,
               const FrameInputs& inputs);

}  // namespace raytoy::render
