#pragma once

#include "render/pipeline.h"

namespace raytoy::render {

/// The scale and the offset for `quadUniform`.
Value quadTransform(QuadRange range, Size size);

/// Runs the pass's vertex shader, with default control values, on each kind of quad that other tools draw.
/// Returns the one that fills the screen, or else the default quad. Makes the program's context current.
Quad fitQuad(const Pipeline& pipeline, size_t pass);

}  // namespace raytoy::render
