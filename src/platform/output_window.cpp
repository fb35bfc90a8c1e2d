#include "platform/output_window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <utility>

#include "base/attempt.h"
#include "platform/glfw_context.h"

namespace raytoy::platform {

std::vector<std::string> monitorNames() {
    std::vector<std::string> names;
    for (GLFWmonitor* monitor : allMonitors()) {
        const char* name = glfwGetMonitorName(monitor);
        names.emplace_back(name ? name : "");
    }
    return names;
}

OutputWindow::OutputWindow(int monitor) {
    const std::span<GLFWmonitor*> monitors = allMonitors();
    if (monitor > std::ssize(monitors))
        throw Error(fmt::format("there is no monitor {}; this desktop has {}", monitor, monitors.size()));
    GLFWmonitor* screen = monitor > 0 ? monitors[static_cast<size_t>(monitor - 1)] : nullptr;
    const GLFWvidmode* mode = screen ? glfwGetVideoMode(screen) : nullptr;
    setContextHints();
    // The keys stay with the panel, and the picture stays up while that has them.
    for (const int hint : {GLFW_AUTO_ICONIFY, GLFW_FOCUSED, GLFW_FOCUS_ON_SHOW, GLFW_CENTER_CURSOR})
        glfwWindowHint(hint, GLFW_FALSE);
    if (mode) glfwWindowHint(GLFW_REFRESH_RATE, mode->refreshRate);
    GLFWwindow* handle = createGlfwWindow(mode ? Size{mode->width, mode->height} : Size{960, 540},
                                          "raytoy output", screen, glfwGetCurrentContext());
    if (!handle) throw Error(fmt::format("cannot open a second window ({})", glfwFault()));
    window_.reset(handle, glfwDestroyWindow);
    if (screen) glfwSetInputMode(handle, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
    glfwGetFramebufferSize(handle, &pixels_.width, &pixels_.height);
    glfwSetWindowUserPointer(handle, this);
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* window, int width, int height) {
        auto* self = static_cast<OutputWindow*>(glfwGetWindowUserPointer(window));
        self->pixels_ = {width, height};
        self->damaged_ = true;
    });
    glfwSetWindowRefreshCallback(handle, [](GLFWwindow* window) {
        static_cast<OutputWindow*>(glfwGetWindowUserPointer(window))->damaged_ = true;
    });
    glfwSetKeyCallback(handle,
                       [](GLFWwindow* window, int key, int /*scancode*/, int /*action*/, int /*modifiers*/) {
                           if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(window, GLFW_TRUE);
                       });
    // Two waits for a display would halve the frame rate, and it is the audience that must see no tearing.
    glfwSwapInterval(0);
    use([] { glfwSwapInterval(usualSwapInterval()); });
}

OutputWindow::~OutputWindow() {
    glfwSwapInterval(usualSwapInterval());
}

bool OutputWindow::wasClosed() const {
    return glfwWindowShouldClose(window_.get()) != 0;
}

bool OutputWindow::takeDamage() {
    return std::exchange(damaged_, false);
}

void OutputWindow::use(const std::function<void()>& work) const {
    GLFWwindow* const before = glfwGetCurrentContext();
    const Diagnostics faults = attempt([&] {
        makeGlfwContextCurrent(window_.get());
        work();
    });
    makeGlfwContextCurrent(before);
    if (!faults.empty()) throw Error(faults);
}

void OutputWindow::swapBuffers() const {
    glfwSwapBuffers(window_.get());
}

}  // namespace raytoy::platform
