#pragma once

#include <string>

#include "base/gl_context.h"

namespace raytoy::gl {

/// The properties of the OpenGL driver that raytoy depends on.
struct Driver {
    std::string renderer;
    std::string version;
    int largestSide = 0;
    int uniformComponents = 0;
    /// Before Mesa 25, llvmpipe silently ends a shader's loops after 65,535 iterations in total.
    bool cutsLoops = false;
};

/// Loads OpenGL through the current context. Throws an Error if that is older than 3.3.
void loadDriver(GlLoader loader);

/// Safe to call from any thread once `loadDriver` has returned.
const Driver& driver();

}  // namespace raytoy::gl
