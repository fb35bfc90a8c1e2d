#include "app/gui_painter.h"

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>

#include <utility>

#include "gl/objects.h"
#include "ui/imgui_compat.h"
#include "ui/widgets/theme.h"

namespace raytoy::app {

namespace {

void clearWindow(Size pixels) {
    const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(ui::color::backdrop);
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void blitToWindow(GLuint texture, Size size, Rect to) {
    const gl::Framebuffer source = gl::Framebuffer::make();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.id());
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBlitFramebuffer(0, 0, size.width, size.height, to.x, to.y, to.x + to.width, to.y + to.height,
                      GL_COLOR_BUFFER_BIT, size == to.size() ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace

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

void GuiPainter::paint(const ui::ViewportBlit& blit, Size pixels) {
    paintViewport(blit, pixels);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void GuiPainter::paintViewport(const ui::ViewportBlit& blit, Size pixels) {
    clearWindow(pixels);
    if (blit.picture.id == 0) return;
    Rect place = blit.place;
    place.y = pixels.height - place.y - place.height;
    blitToWindow(blit.picture.id, blit.picture.size, place);
}

void GuiPainter::warmUp() {
    constexpr Size size = {3, 3};
    const gl::Texture texture = gl::Texture::make();
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    blitToWindow(texture.id(), size, {0, 0, size.width, size.height});
    glFinish();
}

}  // namespace raytoy::app
