#include "app/second_window.h"

#include "base/attempt.h"
#include "render/frame_texture.h"

namespace raytoy::app {

SecondWindow::SecondWindow(int monitorNumber) : monitor(monitorNumber), window(monitorNumber) {
    window.use([this] { painter_.emplace(IM_COL32_BLACK); });
}

SecondWindow::~SecondWindow() {
    attempt([this] { window.use([this] { painter_.reset(); }); });
}

void SecondWindow::paint(const TextureView& picture) {
    const Size pixels = window.pixels();
    if (pixels.area() == 0) return;
    const Size size = picture.id == 0 ? pixels : render::fitInto(picture.size, pixels);
    // A picture that is drawn smaller has rounded sides, which should not leave a line of black.
    const bool fills = (pixels.width - size.width) * 100 < pixels.width &&
                       (pixels.height - size.height) * 100 < pixels.height;
    const Size shown = fills ? pixels : size;
    // The main context has waited for the picture, and says when it has been read.
    const gl::Fence drawn;
    std::optional<gl::Fence> read;
    window.use([&] {
        drawn.wait();
        painter_->paint({picture,
                         {(pixels.width - shown.width) / 2, (pixels.height - shown.height) / 2, shown.width,
                          shown.height}},
                        pixels);
        read.emplace();
        window.swapBuffers();
    });
    read->wait();
}

}  // namespace raytoy::app
