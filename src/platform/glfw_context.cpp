#include "platform/glfw_context.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <chrono>
#include <thread>
#include <tuple>

#include "base/diagnostic.h"

namespace raytoy::platform {

std::shared_ptr<void> useGlfw() {
    static std::weak_ptr<void> inUse;
    if (std::shared_ptr<void> library = inUse.lock()) return library;
    // Otherwise GLFW changes the working directory on macOS.
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() != GLFW_TRUE) return nullptr;
    std::shared_ptr<void> library(&inUse, [](void* /*unused*/) { glfwTerminate(); });
    inUse = library;
    return library;
}

std::string glfwFault() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

int usualSwapInterval() {
    // Before GLFW 3.5.1, a swap that waits for Wayland's vsync blocks for as long as the window is hidden.
    int major = 0;
    int minor = 0;
    int revision = 0;
    glfwGetVersion(&major, &minor, &revision);
    return !onWayland() || std::tuple(major, minor, revision) >= std::tuple(3, 5, 1) ? 1 : 0;
}

std::span<GLFWmonitor*> allMonitors() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    return {monitors, static_cast<size_t>(count)};
}

void setContextHints() {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // This also makes a read past a buffer's end harmless. GLFW ignores it where the driver lacks it.
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
    for (const int hint : {GLFW_ALPHA_BITS, GLFW_DEPTH_BITS, GLFW_STENCIL_BITS}) glfwWindowHint(hint, 0);
}

GLFWwindow* createGlfwWindow(Size size, const char* title, GLFWmonitor* monitor, GLFWwindow* sharesWith) {
    GLFWwindow* const before = glfwGetCurrentContext();
    GLFWwindow* window = nullptr;
    for (const auto& version : contextVersions) {
        if (sharesWith && version > std::pair(glfwGetWindowAttrib(sharesWith, GLFW_CONTEXT_VERSION_MAJOR),
                                              glfwGetWindowAttrib(sharesWith, GLFW_CONTEXT_VERSION_MINOR)))
            continue;
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, version.first);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, version.second);
        window = glfwCreateWindow(size.width, size.height, title, monitor, sharesWith);
        // Contexts that share objects must all have what the first has.
        if (window || sharesWith) break;
    }
    // GLFW makes the new context current for a moment, and does not check that the old one comes back.
    if (glfwGetCurrentContext() != before) makeGlfwContextCurrent(before);
    return window;
}

void makeGlfwContextCurrent(GLFWwindow* window) {
    // WGL can fail for a moment, as while the display's mode changes.
    constexpr int tries = 5;
    for (int attempt = 0; attempt < tries; ++attempt) {
        std::this_thread::sleep_for(attempt * std::chrono::milliseconds(20));
        glfwMakeContextCurrent(window);
        if (glfwGetCurrentContext() == window) return;
    }
    throw Error(fmt::format("cannot use an OpenGL context ({})", glfwFault()));
}

void GlfwContext::makeCurrent() {
    makeGlfwContextCurrent(window_.get());
}

void GlfwContext::release() {
    glfwMakeContextCurrent(nullptr);
}

std::shared_ptr<GLFWwindow> makeHiddenWindow(GLFWwindow* sharesWith) {
    setContextHints();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = createGlfwWindow({1, 1}, "", nullptr, sharesWith);
    if (!window) return nullptr;
    return {window, [library = useGlfw()](GLFWwindow* ended) { glfwDestroyWindow(ended); }};
}

}  // namespace raytoy::platform
