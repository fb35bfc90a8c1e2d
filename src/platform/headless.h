#pragma once

#include <memory>

#include "base/gl_context.h"

namespace raytoy::platform {

struct HeadlessContext {
    std::unique_ptr<GlContext> context;
    GlLoader loader = nullptr;
};

/// An OpenGL 3.3 or later core context that needs no display, current on this thread: EGL on a GPU if
/// there is one, else EGL in software, or a hidden GLFW window on systems without EGL.
/// Throws an Error that says what to try.
HeadlessContext createHeadlessContext();

/// The context is null if there is no display, or no OpenGL 3.3.
HeadlessContext tryHiddenWindow();

}  // namespace raytoy::platform
