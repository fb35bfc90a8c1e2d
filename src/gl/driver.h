#pragma once

#include <string>

#include "base/gl_context.h"

namespace raytoy::gl {

/// The properties of the OpenGL driver that raytoy depends on.
struct Driver {
    std::string renderer;
    std::string version;
    /// The latest: 410 for `4.10 Metal`.
    int glslVersion = 460;
    int largestSide = 0;
    int uniformComponents = 0;
    /// Whether it has OpenGL 4.3. No call from after 3.3 may be made without that.
    bool hasCompute = false;
    /// A software renderer has no watchdog, and no queue of work to keep full.
    bool isSoftware = false;
    /// Whether it can tell that it was reset.
    bool reportsResets = false;
    /// Before Mesa 25, llvmpipe silently ends a shader's loops after 65,535 iterations in total.
    bool cutsLoops = false;
};

/// Loads OpenGL through the current context. Throws an Error if that is older than 3.3.
void loadDriver(GlLoader loader);

/// Safe to call from any thread once `loadDriver` has returned.
const Driver& driver();

/// Whether a context has found the driver reset since `loadDriver`. Any thread may call it.
bool wasReset();
/// The same, after asking the current context.
bool pollReset();
/// Throws an Error if `pollReset` is true, because all that was drawn or read since is worthless.
void checkForReset();

}  // namespace raytoy::gl
