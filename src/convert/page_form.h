#pragma once

#include "convert/conversion.h"

namespace raytoy::convert {

/// One HTML file for WebGL 2: the files of `page`, with the shader as JSON.
Conversion pageForm(const Original& original);

}  // namespace raytoy::convert
