#pragma once

#include "ui/ui_output.h"

namespace raytoy::app {

/// Hands the current ImGui context's draw lists to the current OpenGL context.
class GuiPainter {
public:
    GuiPainter();
    ~GuiPainter();
    GuiPainter(const GuiPainter&) = delete;
    GuiPainter& operator=(const GuiPainter&) = delete;

    void beginFrame(bool fontsChanged);
    static void paint(const ui::ViewportBlit& blit, Size pixels);
    /// Without ImGui, whose first frame costs a software renderer two compiles.
    static void paintViewport(const ui::ViewportBlit& blit, Size pixels);
    /// Has the driver compile what that needs.
    static void warmUp();

private:
    bool hasFontTexture_ = false;
};

}  // namespace raytoy::app
