#pragma once

#include "render/renderer.h"

namespace raytoy::render {

/// Thrown within `Renderer::draw` when the guard has stopped a loop.
struct LoopLimitExceeded {
    size_t pass = 0;
    /// In the pass's own pixels. It holds a stopped one.
    Rect area;
};

/// Names the loop at fault, by compiling a variant of the pass and drawing the area again.
/// If `budget` stops that, the Error has no line.
Error explainLoopLimit(Renderer& renderer, const LoopLimitExceeded& exceeded, const SliceBudget& budget);

/// With no guard, nothing notices when the driver cuts a loop short. This warns where it may.
Diagnostics warnOfCutLoops(const Pass& pass);

}  // namespace raytoy::render
