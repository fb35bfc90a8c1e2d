#pragma once

#include "project/project.h"

namespace raytoy::loader {

/// A texture of the right kind for media whose file is missing. It is the same on every run and system.
Texels makePlaceholder(const Media& media);

}  // namespace raytoy::loader
