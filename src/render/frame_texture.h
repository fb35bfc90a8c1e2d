#pragma once

#include "base/texture_view.h"
#include "render/render_target.h"
#include "render/renderer.h"

namespace raytoy::render {

/// A finished texture of four byte channels, which any context may read and nobody draws into.
using Picture = std::shared_ptr<const Surface>;

TextureView viewOf(const Picture& picture);

/// The largest size of the same shape within `room`.
Size fitInto(Size size, Size room);

/// Makes pictures in the thread's lane, in the textures of those that nobody holds any more.
class PicturePool {
public:
    Picture ofPass(Renderer& renderer, size_t pass, Size size);
    Picture ofInput(Renderer& renderer, size_t pass, const Input& input, Size size);
    /// Three or four byte channels, bottom row first. Only this one keeps its alpha.
    Picture ofImage(const Image& image);

private:
    std::shared_ptr<Surface> take(Size size, bool opaque);

    std::vector<std::shared_ptr<Surface>> surfaces_;
};

}  // namespace raytoy::render
