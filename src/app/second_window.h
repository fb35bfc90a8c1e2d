#pragma once

#include "app/viewport_painter.h"
#include "platform/output_window.h"

namespace raytoy::app {

/// Shows the picture alone. The main window's context must be current for all that it does.
class SecondWindow {
public:
    explicit SecondWindow(int monitorNumber);
    SecondWindow(const SecondWindow&) = delete;
    SecondWindow& operator=(const SecondWindow&) = delete;
    ~SecondWindow();

    void paint(const TextureView& picture);

    const int monitor;
    platform::OutputWindow window;

private:
    /// Of the second window's own context.
    std::optional<ViewportPainter> painter_;
};

}  // namespace raytoy::app
