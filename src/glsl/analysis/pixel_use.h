#pragma once

#include "glsl/code.h"

/// What a fragment stage does with its pixel's position, which tells a buffer of data from a picture.
namespace raytoy::glsl {

/// Whether it makes a test that a position off the pixel's centre would fail, such as `fragCoord == cell`.
bool testsExactPosition(const Code& fragment);

/// Whether it reads `sampler` somewhere at a place that is the same for every pixel.
bool readsAtFixedPlace(const Code& fragment, std::string_view sampler);

}  // namespace raytoy::glsl
