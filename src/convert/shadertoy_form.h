#pragma once

#include "convert/conversion.h"

namespace raytoy::convert {

/// The JSON that Shadertoy's site exports, with a part for each tab.
Conversion shadertoyForm(const Original& original);

}  // namespace raytoy::convert
