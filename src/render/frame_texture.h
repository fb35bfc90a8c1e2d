#pragma once

#include "base/texture_view.h"
#include "render/render_target.h"
#include "render/renderer.h"

namespace raytoy::render {

/// A finished texture of four byte channels, which any context may read and nobody draws into.
using FrameTexture = std::shared_ptr<const RenderTarget>;

TextureView viewOf(const FrameTexture& picture);

/// The largest size of the same shape within `room`.
Size fitInto(Size size, Size room);

/// Makes pictures in the thread's context, in the textures of those that nobody holds any more.
class FrameTexturePool {
public:
    FrameTexture ofPass(Renderer& renderer, size_t pass, Size size);
    FrameTexture ofInput(Renderer& renderer, size_t pass, const Input& input, Size size);
    /// Three or four byte channels, bottom row first. Only this one keeps its alpha.
    FrameTexture ofImage(const Image& image);

private:
    std::shared_ptr<RenderTarget> take(Size size, bool opaque);

    std::vector<std::shared_ptr<RenderTarget>> targets_;
};

}  // namespace raytoy::render
