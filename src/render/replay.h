#pragma once

#include "render/renderer.h"

namespace raytoy::render {

/// Draws the frames before `frame` where a pass feeds back, then that one. False if `pace` stopped it.
bool playTo(Renderer& renderer, const FrameInputs& start, int frame, double framesPerSecond,
            const Pace& pace = {});

}  // namespace raytoy::render
