#include "app/gui_painter.h"

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>

#include <utility>

#include "ui/imgui_compat.h"
#include "ui/theme.h"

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

void GuiPainter::paint(Size pixels) {
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(ui::color::backdrop);
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace raytoy::app
