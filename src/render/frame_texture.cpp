#include "render/frame_texture.h"

#include <algorithm>
#include <cmath>

namespace raytoy::render {

TextureView viewOf(const Picture& picture) {
    return picture ? TextureView{picture->id(), picture->size(), picture} : TextureView{};
}

Size fitInto(Size size, Size room) {
    const double scale = std::min(static_cast<double>(room.width) / size.width,
                                  static_cast<double>(room.height) / size.height);
    const auto side = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    return {side(size.width), side(size.height)};
}

std::shared_ptr<Surface> PicturePool::take(Size size, bool opaque) {
    const SurfaceShape shape = {size, GL_RGBA8, false, opaque};
    const auto isFree = [](const std::shared_ptr<Surface>& surface) { return surface.use_count() == 1; };
    const auto found = std::ranges::find_if(
        surfaces_, [&](const auto& each) { return isFree(each) && each->shape() == shape; });
    if (found != surfaces_.end()) return *found;
    std::erase_if(surfaces_, isFree);
    return surfaces_.emplace_back(std::make_shared<Surface>(shape));
}

Picture PicturePool::ofPass(Renderer& renderer, size_t pass, Size size) {
    const std::shared_ptr<Surface> surface = take(size, true);
    renderer.copyOutput(pass, surface->id(), size);
    glFinish();
    return surface;
}

Picture PicturePool::ofInput(Renderer& renderer, size_t pass, const Input& input, Size size) {
    const std::shared_ptr<Surface> surface = take(size, true);
    surface->clear();
    renderer.copyInput(pass, input, surface->id(), size);
    glFinish();
    return surface;
}

Picture PicturePool::ofImage(const Image& image) {
    const std::shared_ptr<Surface> surface = take(image.size(), false);
    surface->write(image);
    glFinish();
    return surface;
}

}  // namespace raytoy::render
