#include "platform/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "base/diagnostic.h"
#include "platform/glfw_context.h"
#include "platform/native_system.h"
#include "platform/window_icon.h"
#include "platform/window_keys.h"

namespace raytoy::platform {
namespace {

void setWindowHints() {
    setContextHints();
    // A shader on one screen goes on while the editor has the focus on another.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    // The desktop finds raytoy.desktop by these.
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "raytoy");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "raytoy");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "raytoy");
#endif
}

GLFWmonitor* monitorUnder(const Rect& window) {
    for (GLFWmonitor* monitor : allMonitors()) {
        Rect area;
        glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
        const int x = window.x + window.width / 2 - area.x;
        const int y = window.y + window.height / 2 - area.y;
        if (x >= 0 && x < area.width && y >= 0 && y < area.height) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

Size dividedBy(Size size, double divisor) {
    const auto side = [&](int length) {
        return std::max(1, static_cast<int>(std::lround(length / divisor)));
    };
    return {side(size.width), side(size.height)};
}

Window& ownerOf(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

/// The window that is inside `waitForInput`, for a timer that carries no pointer.
Window* waitingWindow = nullptr;

}  // namespace

Window::Window(const WindowRequest& request) : library_(useGlfw()), pixelRequest_(request.pixels) {
    if (!library_) {
        throw Error(
            fmt::format("there is no display for the window ({}); run raytoy on a desktop, or draw a picture "
                        "without one: "
                        "raytoy render PATH -o picture.png",
                        glfwFault()));
    }
    requestFineTimers();
    setWindowHints();
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, request.pixels ? GLFW_FALSE : GLFW_TRUE);
    const Size start = request.pixels.value_or(request.size);
    handle_ = createGlfwWindow(start, "raytoy", nullptr, nullptr);
    if (!handle_) {
        throw Error(fmt::format(
            "cannot open a window with OpenGL 3.3 ({}); update the graphics driver, or try Mesa's software "
            "one with LIBGL_ALWAYS_SOFTWARE=1",
            glfwFault()));
    }
    owner_.reset(handle_, glfwDestroyWindow);
    lendContext()->makeCurrent();
    glfwSwapInterval(usualSwapInterval());
    if (request.corner && !onWayland())
        glfwSetWindowPos(handle_, request.corner->first, request.corner->second);
    listen();
    if (request.fullscreen) toggleFullscreen();
    followFramebuffer();

    Image icon = drawWindowIcon();
    const GLFWimage image = {icon.size().width, icon.size().height, icon.at()};
    glfwSetWindowIcon(handle_, 1, &image);
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) {
        ownerOf(handle).damaged_ = true;
        keepRunning();
    });
    glfwSetWindowPosCallback(handle_, [](GLFWwindow* handle, int /*x*/, int /*y*/) {
        ownerOf(handle).refreshRate_ = 0;
        keepRunning();
    });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int /*width*/, int /*height*/) {
        ownerOf(handle).resized_ = true;
        keepRunning();
    });
    glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* handle, int minimised) {
        ownerOf(handle).minimised_ = minimised == GLFW_TRUE;
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        const double ratio = ownerOf(handle).pixelsPerCoordinate_;
        ownerOf(handle).events_.emplace_back(event::Move{x * ratio, y * ratio});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        if (entered == GLFW_FALSE) ownerOf(handle).events_.emplace_back(event::Leave{});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*modifiers*/) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        ownerOf(handle).events_.emplace_back(event::Press{static_cast<Button>(button), action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        ownerOf(handle).events_.emplace_back(event::Scroll{x, y});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
        const int code = browserKeyCode(key, glfwGetKeyName(key, scancode));
        if (code == 0) return;
        const bool alt = (modifiers & GLFW_MOD_ALT) != 0;
        const bool chord = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 && !alt;
        ownerOf(handle).events_.emplace_back(event::Key{code, action != GLFW_RELEASE, chord,
                                                        action == GLFW_REPEAT,
                                                        (modifiers & GLFW_MOD_SHIFT) != 0, alt});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        ownerOf(handle).events_.emplace_back(event::Type{character});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        if (count > 0) ownerOf(handle).events_.emplace_back(event::Drop{toPath(paths[0])});
    });
}

void Window::followFramebuffer() {
    Size coordinates;
    glfwGetWindowSize(handle_, &coordinates.width, &coordinates.height);
    glfwGetFramebufferSize(handle_, &pixels_.width, &pixels_.height);
    if (coordinates.area() == 0) return;
    lastPixels_ = pixels_;
    pixelsPerCoordinate_ = static_cast<double>(pixels_.width) / coordinates.width;

    // Wayland tells the scale only once the window is on a screen. A later change is the user's own move.
    constexpr double settlingSeconds = 5;
    if (!pixelRequest_ || pixelsPerCoordinate_ == 1 || windowed_ || glfwGetTime() > settlingSeconds) return;
    const Size size = dividedBy(*pixelRequest_, pixelsPerCoordinate_);
    pixelRequest_.reset();
    glfwSetWindowSize(handle_, size.width, size.height);
    glfwGetFramebufferSize(handle_, &pixels_.width, &pixels_.height);
}

GlLoader Window::loader() {
    return glfwGetProcAddress;
}

std::unique_ptr<GlContext> Window::makeSharedContext() {
    // GLFW allows no window to be destroyed inside a callback.
    if (!inCallback_) std::erase_if(hidden_, [](const auto& window) { return window.use_count() == 1; });
    std::shared_ptr<GLFWwindow> window = makeHiddenWindow(handle_);
    if (!window) throw Error(fmt::format("cannot make another OpenGL context ({})", glfwFault()));
    return std::make_unique<GlfwContext>(hidden_.emplace_back(std::move(window)));
}

std::unique_ptr<GlContext> Window::lendContext() {
    return std::make_unique<GlfwContext>(owner_);
}

InputEvents Window::waitForInput(double seconds, const std::function<void()>& meanwhile) {
    meanwhile_ = meanwhile;
    waitingWindow = this;
    if (seconds > 0 && events_.empty()) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    waitingWindow = nullptr;
    callDuringModalLoop(nullptr);
    if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
    if (std::exchange(resized_, false)) followFramebuffer();
    return std::exchange(events_, {});
}

void Window::keepRunning() {
    Window* const window = waitingWindow;
    if (!window || !window->meanwhile_ || window->inCallback_ || window->fault_) return;
    // A window that is held still sends no further events.
    callDuringModalLoop(keepRunning);
    window->inCallback_ = true;
    try {
        if (std::exchange(window->resized_, false)) window->followFramebuffer();
        window->meanwhile_();
    } catch (...) {
        // An exception must not pass through GLFW, which is C.
        window->fault_ = std::current_exception();
    }
    window->inCallback_ = false;
}

WindowRequest Window::requestForTheSame() const {
    // Windows gives a minimised window no size, and a place far off the screen.
    if (pixels().area() == 0) return {lastPixels_, lastPixels_};
    Rect area = windowed_.value_or(Rect{});
    if (!windowed_) {
        glfwGetWindowPos(handle_, &area.x, &area.y);
        glfwGetWindowSize(handle_, &area.width, &area.height);
    }
    return {
        area.size(), dividedBy(area.size(), 1 / pixelsPerCoordinate_), isFullscreen(), {{area.x, area.y}}};
}

void Window::hide() {
    glfwHideWindow(handle_);
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::swapBuffers() {
    glfwSwapBuffers(handle_);
}

bool Window::takeCloseRequest() {
    const bool requested = glfwWindowShouldClose(handle_) != 0;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    return requested;
}

bool Window::takeDamage() {
    return std::exchange(damaged_, false);
}

Size Window::pixels() const {
    return minimised_ ? Size{} : pixels_;
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

std::optional<Size> Window::size() const {
    if (windowed_ || pixels().area() == 0 || glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED) != 0) return {};
    return dividedBy(pixels_, scale());
}

int Window::refreshRate() {
    if (refreshRate_ > 0) return refreshRate_;
    Rect area;
    glfwGetWindowPos(handle_, &area.x, &area.y);
    glfwGetWindowSize(handle_, &area.width, &area.height);
    // Wayland does not say where a window is, so there the fastest monitor counts.
    const GLFWmonitor* own = onWayland() ? nullptr : monitorUnder(area);
    for (GLFWmonitor* monitor : allMonitors()) {
        const GLFWvidmode* mode = !own || monitor == own ? glfwGetVideoMode(monitor) : nullptr;
        if (mode) refreshRate_ = std::max(refreshRate_, mode->refreshRate);
    }
    return refreshRate_ = std::max(refreshRate_, 60);
}

void Window::setTitle(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::setCursor(Cursor cursor) {
    if (std::exchange(cursor_, cursor) == cursor) return;
    constexpr std::array shapes = {GLFW_ARROW_CURSOR, GLFW_IBEAM_CURSOR, GLFW_HAND_CURSOR,
                                   GLFW_HRESIZE_CURSOR};
    GLFWcursor*& made = cursors_[cursor];
    if (!made) made = glfwCreateStandardCursor(shapes.at(static_cast<size_t>(cursor)));
    glfwSetCursor(handle_, made);
}

void Window::toggleFullscreen() {
    if (windowed_) {
        const Rect area = *windowed_;
        windowed_.reset();
        glfwSetWindowMonitor(handle_, nullptr, area.x, area.y, area.width, area.height, GLFW_DONT_CARE);
        return;
    }
    Rect area;
    glfwGetWindowPos(handle_, &area.x, &area.y);
    glfwGetWindowSize(handle_, &area.width, &area.height);
    GLFWmonitor* monitor = monitorUnder(area);
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    if (!mode) return;
    windowed_ = area;
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

const char* Window::clipboard() {
    return glfwGetClipboardString(nullptr);
}

void Window::setClipboard(const char* text) {
    glfwSetClipboardString(nullptr, text);
}

}  // namespace raytoy::platform
