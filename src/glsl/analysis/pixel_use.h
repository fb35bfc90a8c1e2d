#pragma once

#include "glsl/code.h"

/// How a fragment stage uses its pixel's position. This tells a buffer that stores data from a picture.
namespace raytoy::glsl {

/// Whether the stage has a test that passes only at a pixel's exact centre, such as `fragCoord == cell`.
bool testsExactPosition(const Code& fragment);

/// Whether the stage ever reads `sampler` at coordinates that are the same for every pixel.
bool readsAtFixedPlace(const Code& fragment, std::string_view sampler);

}  // namespace raytoy::glsl
