#pragma once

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
    std::unique_ptr<GlContext> makeSharedContext();

    /// Sleeps until something happens, or for `seconds` at most.
    InputEvents waitForInput(double seconds);
    static void wake();
    void swapBuffers();

    bool closeRequested() const;
    /// Whether the system has lost what was drawn, since the last call.
    bool takeDamage();

    /// Of the framebuffer; empty while minimised.
    Size pixels() const;
    /// Pixels to one unit.
    float scale() const;
    /// In units; nothing while it is minimised or fills a screen.
    std::optional<Size> size() const;
    /// Of the fastest monitor.
    static int refreshRate();

    void setTitle(const std::string& title);
    void setCursor(Cursor cursor);
    bool isFullscreen() const { return windowed_.has_value(); }
    void toggleFullscreen();
    static const char* clipboard();
    static void setClipboard(const char* text);

private:
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    void listen();
    void followFramebuffer();

    Library library_;
    GLFWwindow* handle_ = nullptr;
    /// GLFW lets only this thread destroy them, so a context merely borrows its window.
    std::vector<std::shared_ptr<GLFWwindow>> hidden_;
    std::map<Cursor, GLFWcursor*> cursors_;
    Cursor cursor_ = Cursor::Arrow;
    InputEvents events_;
    bool damaged_ = true;
    bool resized_ = false;
    bool minimised_ = false;
    /// Kept here, as each question to an X server is a round trip.
    Size pixels_;
    double pixelsPerCoordinate_ = 1;
    std::string title_;
    std::optional<Size> pixelRequest_;
    /// In screen coordinates, while the window fills a screen.
    std::optional<Rect> windowed_;
};

}  // namespace raytoy::platform
