#pragma once

#include "project/project.h"

namespace raytoy::workspace {

/// A texture of the right kind for media whose file is missing. It is the same on every run and system.
Texels makeStandIn(const Media& media);

/// Latin-1 in 16 by 16 cells, top row first: red is coverage, green and blue the way to the nearest edge, and
/// alpha the distance to it, with 0.5 on the edge and less inside.
Image drawFontAtlas();

}  // namespace raytoy::workspace
