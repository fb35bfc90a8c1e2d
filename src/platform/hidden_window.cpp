#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "base/diagnostic.h"
#include "platform/glfw_context.h"
#include "platform/headless.h"

namespace raytoy::platform {

HeadlessContext openHiddenWindow(const std::string& advice) {
    glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);
    const std::shared_ptr<void> library = useGlfw();
    const std::shared_ptr<GLFWwindow> window = library ? makeHiddenWindow(nullptr) : nullptr;
    if (!window) throw Error("cannot get an OpenGL 3.3 context; " + advice);
    auto context = std::make_unique<GlfwContext>(window);
    context->makeCurrent();
    return {std::move(context), glfwGetProcAddress, [window]() -> std::unique_ptr<GlContext> {
                const std::shared_ptr<GLFWwindow> sibling = makeHiddenWindow(window.get());
                return sibling ? std::make_unique<GlfwContext>(sibling) : nullptr;
            }};
}

}  // namespace raytoy::platform
