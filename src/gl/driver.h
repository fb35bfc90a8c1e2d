#pragma once

#include <string>

#include "base/gl_context.h"

namespace raytoy::gl {

/// What differs between drivers, and matters here.
struct Driver {
    std::string renderer;
    std::string version;
    int largestSide = 0;
    int uniformComponents = 0;
    /// Before Mesa 25, llvmpipe ends a shader's loops after 65,535 rounds in all, and says nothing.
    bool cutsLoops = false;
};

/// Loads OpenGL through the current context. Throws an Error if that is older than 3.3.
void loadDriver(GlLoader loader);

/// Any thread may ask, once `loadDriver` has returned.
const Driver& driver();

}  // namespace raytoy::gl
