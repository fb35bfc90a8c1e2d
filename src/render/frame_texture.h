#pragma once

#include "base/texture_view.h"
#include "render/render_target.h"
#include "render/renderer.h"

namespace raytoy::render {

/// A finished frame as an RGBA8 texture. Any context may read it, and nothing draws into it.
using FrameTexture = std::shared_ptr<const RenderTarget>;

TextureView viewOf(const FrameTexture& picture);

/// The largest size with the same aspect ratio that fits in `room`.
Size fitInto(Size size, Size room);

/// Makes FrameTextures in the current context, reusing those that nobody holds any more.
class FrameTexturePool {
public:
    FrameTexture ofPass(Renderer& renderer, size_t pass, Size size);
    FrameTexture ofInput(Renderer& renderer, size_t pass, const Input& input, Size size);
    /// Uploads 8-bit RGB or RGBA, bottom row first. This is the only function here that keeps alpha.
    FrameTexture ofImage(const Image& image);

private:
    struct Entry {
        std::shared_ptr<RenderTarget> target;
        /// Set once nobody holds the target: the window has stopped reading it when this is reached.
        std::optional<ShareGroup::Fence> lastRead;
    };

    std::shared_ptr<RenderTarget> take(Size size, bool opaque);

    /// The one that was taken longest ago comes first.
    std::vector<Entry> entries_;
};

}  // namespace raytoy::render
