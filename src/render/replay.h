#pragma once

#include "render/renderer.h"

namespace raytoy::render {

/// Draws the frames before `frame` where a pass feeds back, then that one. False if `budget` stopped it.
bool playTo(Renderer& renderer, const FrameInputs& start, int frame, double framesPerSecond,
            const SliceBudget& budget = {});

}  // namespace raytoy::render
