#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "platform/headless.h"

namespace raytoy::platform {
namespace {

class HiddenWindowContext : public GlContext {
public:
    explicit HiddenWindowContext(GLFWwindow* window) : window_(window) {}
    ~HiddenWindowContext() override { glfwDestroyWindow(window_); }
    HiddenWindowContext(const HiddenWindowContext&) = delete;
    HiddenWindowContext& operator=(const HiddenWindowContext&) = delete;

    void makeCurrent() override { glfwMakeContextCurrent(window_); }
    void release() override { glfwMakeContextCurrent(nullptr); }

private:
    GLFWwindow* window_;
};

}  // namespace

HeadlessContext tryHiddenWindow() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);
    if (glfwInit() != GLFW_TRUE) return {};
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(1, 1, "raytoy", nullptr, nullptr);
    if (!window) return {};
    glfwMakeContextCurrent(window);
    return {std::make_unique<HiddenWindowContext>(window), glfwGetProcAddress};
}

}  // namespace raytoy::platform
