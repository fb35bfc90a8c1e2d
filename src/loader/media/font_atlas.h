#pragma once

#include <string_view>

#include "base/image.h"

namespace raytoy::loader {

/// Draws Latin-1 in 16 by 16 cells, top row first. Red is coverage, green and blue are the distance field's
/// gradient, and alpha is the signed distance, 0.5 on the edge and less inside. Drawing is slow, so `only`
/// can list the characters needed; then only alpha is filled in.
Image drawFontAtlas(std::string_view only = {});

}  // namespace raytoy::loader
