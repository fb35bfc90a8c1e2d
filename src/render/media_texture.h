#pragma once

#include "project/project.h"
#include "render/render_context.h"

namespace raytoy::render {

/// Of one face or slice.
Size layerSizeOf(const Texels& texels);

/// Uploads in the context that the thread is in. Throws an Error if the driver cannot hold it.
std::shared_ptr<const gl::Texture> uploadMedia(const Media& media, bool withMipmaps);

}  // namespace raytoy::render
