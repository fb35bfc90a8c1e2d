#pragma once

#include "base/image.h"

namespace raytoy::platform {

/// A lit sphere, in RGBA with straight alpha.
Image drawWindowIcon();

}  // namespace raytoy::platform
