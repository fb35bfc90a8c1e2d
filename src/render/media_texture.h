#pragma once

#include "project/project.h"
#include "render/render_context.h"

namespace raytoy::render {

/// The size of one cube face or volume slice.
Size layerSizeOf(const Texels& texels);

/// Uploads the texture in the current context. Throws an Error if the driver cannot hold it.
std::shared_ptr<const gl::Texture> uploadMedia(const Media& media, bool withMipmaps);

}  // namespace raytoy::render
