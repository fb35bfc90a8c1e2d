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
    for (Entry& entry : entries_) {
        if (!entry.lastRead && entry.target.use_count() == 1)
            entry.lastRead = RenderContext::current()->group().windowFence();
    }
    const auto fits = [&](const Entry& entry) { return entry.lastRead && entry.target->shape() == shape; };
    const auto found = std::ranges::find_if(entries_, fits);
    // One more texture is cheaper than a wait for the window, which may itself be waiting for the display.
    const bool isBusy = found != entries_.end() && *found->lastRead && !(*found->lastRead)->isReached();
    if (found == entries_.end() || (isBusy && std::ranges::count_if(entries_, fits) == 1)) {
        std::erase_if(entries_, [&](const Entry& entry) { return entry.lastRead && !fits(entry); });
        return entries_.emplace_back(Entry{std::make_shared<RenderTarget>(shape)}).target;
    }
    if (*found->lastRead) (*found->lastRead)->wait();
    found->lastRead.reset();
    std::rotate(found, found + 1, entries_.end());
    return entries_.back().target;
}

FrameTexture FrameTexturePool::ofPass(Renderer& renderer, size_t pass, Size size) {
    const std::shared_ptr<RenderTarget> surface = take(size, true);
    renderer.copyOutput(pass, surface->id(), size);
    RenderContext::current()->publish();
    return surface;
}

FrameTexture FrameTexturePool::ofInput(Renderer& renderer, size_t pass, const Input& input, Size size) {
    const std::shared_ptr<RenderTarget> surface = take(size, true);
    surface->clear();
    renderer.copyInput(pass, input, surface->id(), size);
    RenderContext::current()->publish();
    return surface;
}

FrameTexture FrameTexturePool::ofImage(const Image& image) {
    const std::shared_ptr<RenderTarget> surface = take(image.size(), false);
    surface->write(image);
    RenderContext::current()->publish();
    return surface;
}

}  // namespace raytoy::render
