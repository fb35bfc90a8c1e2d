#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// Makes a translated fragment stage write `report`, a uvec4, in place of its colour. The expression is
/// evaluated after `main`, and may read that colour.
Code reportInstead(const Code& fragment, std::string_view report);

}  // namespace raytoy::glsl
