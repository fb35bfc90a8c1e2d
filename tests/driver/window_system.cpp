// The faults of GLFW and EGL.
#define EGL_NO_X11
#define GLFW_INCLUDE_NONE
#include <EGL/egl.h>
#include <GLFW/glfw3.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cmath>
#include <map>
#include <mutex>
#include <thread>

#include "driver/faults.h"

#define HIDDEN(function) faulty::hidden(function, #function)

namespace {

std::mutex contextsMutex;
std::map<const void*, int> contextNumbers;
std::atomic<int> contextsMade = 0;
std::atomic<int> lastLostContext = 0;
thread_local int current = 0;

GLFWwindow* refreshedWindow = nullptr;
GLFWwindowrefreshfun refreshCallback = nullptr;

void noteContext(const void* handle) {
    const std::lock_guard lock(contextsMutex);
    if (handle) contextNumbers[handle] = ++contextsMade;
}

void noteCurrent(const void* handle) {
    const std::lock_guard lock(contextsMutex);
    current = contextNumbers[handle];
}

bool refuses(bool shares) {
    const bool refused =
        shares && faulty::fault("MOST_CONTEXTS") && contextsMade >= faulty::faultNumber("MOST_CONTEXTS");
    if (refused) faulty::observe("refused a context");
    return refused;
}

double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

int faulty::currentContext() {
    return current;
}

bool faulty::isLost() {
    static const std::optional<std::string> trigger = fault("RESET_FILE");
    if (trigger && unlink(trigger->c_str()) == 0) lastLostContext = contextsMade.load();
    return current > 0 && current <= lastLostContext;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

GLFWglproc glfwGetProcAddress(const char* name) {
    return faulty::wrapGl(name, HIDDEN(glfwGetProcAddress)(name));
}

GLFWwindow* glfwCreateWindow(int width, int height, const char* title, GLFWmonitor* monitor,
                             GLFWwindow* share) {
    if (refuses(share != nullptr)) return nullptr;
    if (faulty::fault("SAMPLES")) glfwWindowHint(GLFW_SAMPLES, faulty::faultNumber("SAMPLES"));
    GLFWwindow* window = HIDDEN(glfwCreateWindow)(width, height, title, monitor, share);
    noteContext(window);
    return window;
}

void glfwMakeContextCurrent(GLFWwindow* window) {
    static std::atomic<int> calls = 0;
    const int period = faulty::faultNumber("MAKE_CURRENT_FAILS_EVERY");
    if (window && period > 0 && ++calls % period == 0) {
        faulty::observe("failed to make a context current");
        window = nullptr;
    }
    HIDDEN(glfwMakeContextCurrent)(window);
    noteCurrent(window);
}

void glfwSwapBuffers(GLFWwindow* window) {
    if (!faulty::isLost()) HIDDEN(glfwSwapBuffers)(window);
}

GLFWwindowrefreshfun glfwSetWindowRefreshCallback(GLFWwindow* window, GLFWwindowrefreshfun callback) {
    refreshedWindow = window;
    refreshCallback = callback;
    return HIDDEN(glfwSetWindowRefreshCallback)(window, callback);
}

void glfwWaitEventsTimeout(double seconds) {
    static const std::optional<std::string> held = faulty::fault("MODAL_FILE");
    for (bool first = true; held && access(held->c_str(), F_OK) == 0; first = false) {
        if (first) faulty::observe("in a modal loop");
        refreshCallback(refreshedWindow);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (const double tick = faulty::faultNumber("TIMER_TICK_US") * 1e-6; tick > 0) {
        const double now = secondsNow();
        seconds = std::ceil((now + seconds) / tick) * tick - now;
    }
    HIDDEN(glfwWaitEventsTimeout)(seconds);
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char* name) {
    return faulty::wrapGl(name, HIDDEN(eglGetProcAddress)(name));
}

EGLContext eglCreateContext(EGLDisplay display, EGLConfig config, EGLContext share,
                            const EGLint* attributes) {
    if (refuses(share != EGL_NO_CONTEXT)) return EGL_NO_CONTEXT;
    EGLContext context = HIDDEN(eglCreateContext)(display, config, share, attributes);
    noteContext(context);
    return context;
}

EGLBoolean eglMakeCurrent(EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
    noteCurrent(context);
    return HIDDEN(eglMakeCurrent)(display, draw, read, context);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
