#pragma once

#include "project/frame_inputs.h"
#include "render/pipeline.h"
#include "render/slice_budget.h"

/// Warnings for a shader that compiles, but cannot draw as its author meant.
namespace raytoy::render {

/// Whether all pixels are the same, in all the channels that the picture has.
bool isFlat(const Image& picture);

/// Whether an unset or guessed input could make the picture flat, so that a test render is worth its time.
bool mayBeFlat(const Pipeline& pipeline, const Values& values);

/// Warns of uniforms that the shader's original host program would have set. If the picture is or may be
/// flat, it also makes small test renders, changing one input at a time, to find the cause. If no change has
/// an effect, the picture is taken to be flat on purpose. Makes the programs' contexts current on this
/// thread.
Diagnostics diagnose(const std::shared_ptr<const Pipeline>& pipeline, const FrameInputs& inputs, bool flat,
                     const SliceBudget& budget = {});

}  // namespace raytoy::render
