#pragma once

#include "app/viewport_painter.h"

namespace raytoy::app {

/// Hands the current ImGui context's draw lists to the current OpenGL context.
class GuiPainter {
public:
    GuiPainter();
    ~GuiPainter();
    GuiPainter(const GuiPainter&) = delete;
    GuiPainter& operator=(const GuiPainter&) = delete;

    void beginFrame(bool fontsChanged);
    void paint(const ui::ViewportBlit& blit, Size pixels) const;

    const ViewportPainter viewport;

private:
    bool hasFontTexture_ = false;
};

}  // namespace raytoy::app
