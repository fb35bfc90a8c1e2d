#pragma once

#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/gl_context.h"
#include "base/image.h"
#include "platform/input_event.h"

struct GLFWwindow;
struct GLFWcursor;

namespace raytoy::platform {

struct WindowRequest {
    /// In units that do not depend on the display's scale.
    Size size;
    /// In framebuffer pixels, instead of `size`.
    std::optional<Size> pixels;
    bool fullscreen = false;
    /// In screen coordinates; nothing lets the system choose.
    std::optional<std::pair<int, int>> corner;
};

enum class Cursor { Arrow, Text, Hand, Sideways };

/// The program's one window, with an OpenGL 3.3 core context that is current on the thread that made it.
/// Only `wake` may be called from another thread.
class Window {
public:
    /// Throws an Error that says what to try if there is no display, or no OpenGL 3.3.
    explicit Window(const WindowRequest& request);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    static GlLoader loader();
    /// It shares the window's objects, is not current, and must go before the window does.
    /// Throws an Error if the driver refuses.
    std::unique_ptr<GlContext> makeSharedContext();
    /// The window's own context, which must also go before the window does.
    std::unique_ptr<GlContext> lendContext();

    /// Sleeps until something happens, or for `seconds` at most. Windows and macOS do not return from this
    /// while the window is moved or resized, and `meanwhile` is called again and again instead.
    InputEvents waitForInput(double seconds, const std::function<void()>& meanwhile = {});
    static void wake();
    void swapBuffers();

    bool takeCloseRequest();
    /// Whether the system has lost what was drawn, since the last call.
    bool takeDamage();

    /// Of the framebuffer; empty while minimised.
    Size pixels() const;
    /// Pixels to one unit.
    float scale() const;
    /// In units; nothing while it is minimised or fills a screen.
    std::optional<Size> size() const;
    /// Of the monitor that it is on, and at least 60.
    int refreshRate();
    /// For a new window that takes this one's place.
    WindowRequest requestForTheSame() const;
    void hide();

    void setTitle(const std::string& title);
    void setCursor(Cursor cursor);
    bool isFullscreen() const { return windowed_.has_value(); }
    void toggleFullscreen();
    static const char* clipboard();
    static void setClipboard(const char* text);

private:
    static void keepRunning();
    void listen();
    void followFramebuffer();

    std::shared_ptr<void> library_;
    std::shared_ptr<GLFWwindow> owner_;
    GLFWwindow* handle_ = nullptr;
    /// GLFW lets only this thread destroy them, so a context merely borrows its window.
    std::vector<std::shared_ptr<GLFWwindow>> hidden_;
    std::map<Cursor, GLFWcursor*> cursors_;
    Cursor cursor_ = Cursor::Arrow;
    InputEvents events_;
    std::function<void()> meanwhile_;
    std::exception_ptr fault_;
    bool inCallback_ = false;
    /// Zero until it has been looked up for the present place.
    int refreshRate_ = 0;
    bool damaged_ = true;
    bool resized_ = false;
    bool minimised_ = false;
    /// Kept here, as each question to an X server is a round trip.
    Size pixels_;
    Size lastPixels_;
    double pixelsPerCoordinate_ = 1;
    std::string title_;
    std::optional<Size> pixelRequest_;
    /// In screen coordinates, while the window fills a screen.
    std::optional<Rect> windowed_;
};

}  // namespace raytoy::platform
