#pragma once

#include "project/frame_inputs.h"
#include "render/pipeline.h"
#include "render/slice_budget.h"

/// Warnings for a shader that compiles, but cannot draw as its author meant.
namespace raytoy::render {

/// Whether all pixels have one colour, alpha aside.
bool isFlat(const Image& picture);

/// Whether an input that may flatten the picture is unset or guessed, so that drawing it is worth the time.
bool mayBeFlat(const Pipeline& pipeline, const Values& values);

/// Names the values that the shader's host would have set and the user has not. If the picture was seen to be
/// flat, or may be, it also draws small pictures with one input changed at a time to find the cause. A
/// picture that no such change affects is meant to be flat. The thread enters the programs' contexts.
Diagnostics diagnose(const std::shared_ptr<const Pipeline>& pipeline, const FrameInputs& inputs, bool flat,
                     const SliceBudget& budget = {});

}  // namespace raytoy::render
