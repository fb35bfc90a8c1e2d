#include "app/gui_painter.h"

#include <imgui_impl_opengl3.h>

#include <utility>

#include "ui/imgui_compat.h"

namespace raytoy::app {

GuiPainter::GuiPainter() {
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

GuiPainter::~GuiPainter() {
    ImGui_ImplOpenGL3_Shutdown();
}

void GuiPainter::beginFrame(bool fontsChanged) {
    if (std::exchange(hasFontTexture_, true) && fontsChanged) {
#if !RAYTOY_IMGUI_MANAGES_TEXTURES
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
    }
    ImGui_ImplOpenGL3_NewFrame();
}

void GuiPainter::paint(const ui::ViewportBlit& blit, Size pixels) const {
    viewport.paint(blit, pixels);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace raytoy::app
