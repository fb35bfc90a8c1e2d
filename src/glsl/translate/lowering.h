#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// Fits code that states a later GLSL version to a driver's, such as macOS's 410. Declarations and functions
/// that need more but are never used are dropped. Throws an Error that names a feature which is used.
Code lowerVersion(const Code& code, int driverVersion);

}  // namespace raytoy::glsl
