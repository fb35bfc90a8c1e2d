#pragma once

#include "project/project.h"

namespace raytoy::dialects {

/// A sampler2DRect is read by pixel, as openFrameworks does by default. This makes it a sampler2D whose
/// picture has the screen's size.
glsl::Code withoutRectangleSamplers(glsl::Code code);

/// Gives the quad texture coordinates in pixels, if the pass had such a sampler.
void scaleTexcoordsForRectangles(Pass& pass);

}  // namespace raytoy::dialects
