#pragma once

#include <string_view>

#include "base/image.h"

namespace raytoy::loader {

/// Latin-1 in 16 by 16 cells, top row first: red is coverage, green and blue the way to the nearest edge, and
/// alpha the distance to it, with 0.5 on the edge and less inside.
/// Each character takes a while, so `only` can name those that are needed; they get just their distances.
Image drawFontAtlas(std::string_view only = {});

}  // namespace raytoy::loader
