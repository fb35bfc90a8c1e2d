#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/image.h"

struct GLFWwindow;

namespace raytoy::platform {

/// The first is the primary one.
std::vector<std::string> monitorNames();

/// A second window, for the picture alone. It shares the objects of the context that is current as it is
/// made, which must be the main window's, then and when it ends.
class OutputWindow {
public:
    /// Fills the monitor of this number, from 1; zero gives a plain window. Throws an Error if it cannot.
    explicit OutputWindow(int monitor);
    OutputWindow(const OutputWindow&) = delete;
    OutputWindow& operator=(const OutputWindow&) = delete;
    ~OutputWindow();

    Size pixels() const { return pixels_; }
    /// By its close button, or by Esc.
    bool wasClosed() const;
    bool takeDamage();

    /// Runs `work` in this window's context.
    void use(const std::function<void()>& work) const;
    void swapBuffers() const;

private:
    std::shared_ptr<GLFWwindow> window_;
    Size pixels_;
    bool damaged_ = true;
};

}  // namespace raytoy::platform
