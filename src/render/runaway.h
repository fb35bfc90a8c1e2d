#pragma once

#include "render/renderer.h"

namespace raytoy::render {

/// Names the loop at fault, by compiling a variant of the pass and drawing the faulty area again. Call it
/// right after `draw` threw, on the same thread.
Error explainRunaway(Renderer& renderer, const Runaway& runaway);

}  // namespace raytoy::render
