#include "render/frame_texture.h"

#include <algorithm>
#include <cmath>

namespace raytoy::render {

TextureView viewOf(const FrameTexture& picture) {
    return picture ? TextureView{picture->id(), picture->size(), picture} : TextureView{};
}

Size fitInto(Size size, Size room) {
    const double scale = std::min(static_cast<double>(room.width) / size.width,
                                  static_cast<double>(room.height) / size.height);
    const auto side = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
    return {side(size.width), side(size.height)};
}

std::shared_ptr<RenderTarget> FrameTexturePool::take(Size size, bool opaque) {
    const TargetShape shape = {size, GL_RGBA8, false, opaque};
    const auto isFree = [](const std::shared_ptr<RenderTarget>& surface) { return surface.use_count() == 1; };
    const auto found = std::ranges::find_if(
        targets_, [&](const auto& each) { return isFree(each) && each->shape() == shape; });
    if (found != targets_.end()) return *found;
    std::erase_if(targets_, isFree);
    return targets_.emplace_back(std::make_shared<RenderTarget>(shape));
}

FrameTexture FrameTexturePool::ofPass(Renderer& renderer, size_t pass, Size size) {
    const std::shared_ptr<RenderTarget> surface = take(size, true);
    renderer.copyOutput(pass, surface->id(), size);
    glFinish();
    return surface;
}

FrameTexture FrameTexturePool::ofInput(Renderer& renderer, size_t pass, const Input& input, Size size) {
    const std::shared_ptr<RenderTarget> surface = take(size, true);
    surface->clear();
    renderer.copyInput(pass, input, surface->id(), size);
    glFinish();
    return surface;
}

FrameTexture FrameTexturePool::ofImage(const Image& image) {
    const std::shared_ptr<RenderTarget> surface = take(image.size(), false);
    surface->write(image);
    glFinish();
    return surface;
}

}  // namespace raytoy::render
