#pragma once

#include "project/project.h"
#include "render/render_context.h"

namespace raytoy::render {

/// The size of one cube face or volume slice.
Size layerSizeOf(const Texels& texels);

/// Uploads the texture in the current context. Throws an Error if the driver cannot hold it.
std::shared_ptr<const gl::Texture> uploadMedia(const Media& media, bool withMipmaps);
/// The same with another image in place of the media's own.
std::shared_ptr<const gl::Texture> uploadMedia(const Media& media, const Image& image, bool withMipmaps);

/// Replaces the pixels of a line or a plane with those of an image of the same size.
void rewriteTexture(const gl::Texture& texture, TextureKind kind, const Image& image, bool withMipmaps);

}  // namespace raytoy::render
