#pragma once

#include "render/pipeline.h"

namespace raytoy::render {

/// The scale and the offset for `quadUniform`.
Value quadTransform(QuadRange range, Size size);

/// Runs the pass's vertex shader on each quad that hosts draw, with the controls at their defaults, and
/// returns the one that fills the screen. Failing that, it is the usual one. The thread enters the program's
/// context.
Quad fitQuad(const Pipeline& pipeline, size_t pass);

}  // namespace raytoy::render
