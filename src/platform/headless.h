#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/gl_context.h"

namespace raytoy::platform {

struct HeadlessContext {
    std::unique_ptr<GlContext> context;
    GlLoader loader = nullptr;
    /// Makes a context that shares objects with that one, and is not current. Null if the driver refuses.
    std::function<std::unique_ptr<GlContext>()> makeShared;
};

/// An OpenGL 3.3 or later core context that needs no display, current on this thread: EGL on a GPU if
/// there is one, else EGL in software, or a hidden GLFW window on systems without EGL.
/// Throws an Error that says what to try.
HeadlessContext createHeadlessContext();

/// Throws an Error that ends in `advice` if there is no display, or no OpenGL 3.3.
HeadlessContext openHiddenWindow(const std::string& advice);

}  // namespace raytoy::platform
