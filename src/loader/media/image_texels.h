#pragma once

#include "base/file_source.h"
#include "project/project.h"

namespace raytoy::loader {

/// The image, cube or volume in `files`. Throws an Error that names a file which does not fit.
Texels decodeFiles(const Media& media, const std::vector<Path>& files, FileSource& disk);

/// OpenGL decodes sRGB only from bytes, so 16-bit images are converted here. HDR images are linear already.
Texels takenAsSrgb(Texels texels);

}  // namespace raytoy::loader
