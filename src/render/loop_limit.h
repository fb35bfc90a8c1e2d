#pragma once

#include "render/renderer.h"

namespace raytoy::render {

/// Thrown within `Renderer::draw` when the guard has stopped a loop.
struct LoopLimitExceeded {
    size_t pass = 0;
    /// An area of the pass, in its own pixels, that contains a stopped pixel.
    Rect area;
    /// Where it was stopped: at the loop limit, or earlier if more iterations could reset the GPU.
    int iterations = 0;
};

/// Finds the endless loop by compiling a variant of the pass and drawing the area again. If `budget` cancels
/// that, the Error has no line.
Error explainLoopLimit(Renderer& renderer, const LoopLimitExceeded& exceeded, const SliceBudget& budget);

/// Warns of loops that the driver may cut short, which nothing detects when the loop guard is off.
Diagnostics warnOfCutLoops(const Pass& pass);

}  // namespace raytoy::render
