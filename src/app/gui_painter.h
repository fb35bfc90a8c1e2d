#pragma once

#include "base/image.h"

namespace raytoy::app {

/// Hands the current ImGui context's draw lists to the current OpenGL context.
class GuiPainter {
public:
    GuiPainter();
    ~GuiPainter();
    GuiPainter(const GuiPainter&) = delete;
    GuiPainter& operator=(const GuiPainter&) = delete;

    void beginFrame(bool fontsChanged);
    static void paint(Size pixels);

private:
    bool hasFontTexture_ = false;
};

}  // namespace raytoy::app
