#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/gl_context.h"
#include "base/image.h"

struct GLFWmonitor;
struct GLFWwindow;

/// What the windows and the hidden window of the commands have in common.
namespace raytoy::platform {

/// Keeps GLFW initialised while any copy lives. Null if there is no display.
std::shared_ptr<void> useGlfw();

/// GLFW's description of its last error.
std::string glfwFault();

bool onWayland();
/// 1 to wait for the display, or 0 where that is not safe.
int usualSwapInterval();
std::span<GLFWmonitor*> allMonitors();

/// Resets the window hints to those for a core context that reports a reset of the driver.
void setContextHints();

/// glfwCreateWindow with the first of `contextVersions` that the driver has. Null if it has none.
GLFWwindow* createGlfwWindow(Size size, const char* title, GLFWmonitor* monitor, GLFWwindow* sharesWith);

/// Tries several times, and then throws an Error.
void makeGlfwContextCurrent(GLFWwindow* window);

/// The context of a GLFW window, which it keeps open.
class GlfwContext : public GlContext {
public:
    explicit GlfwContext(std::shared_ptr<GLFWwindow> window) : window_(std::move(window)) {}

    void makeCurrent() override;
    void release() override;

private:
    std::shared_ptr<GLFWwindow> window_;
};

/// A window that exists for its context alone. Null if the driver refuses.
std::shared_ptr<GLFWwindow> makeHiddenWindow(GLFWwindow* sharesWith);

}  // namespace raytoy::platform
