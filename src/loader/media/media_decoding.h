#pragma once

#include "io/disk_files.h"
#include "project/project.h"

namespace raytoy::loader {

/// By a key that changes when one of the files does.
using DecodedMedia = std::map<std::string, std::shared_ptr<const Texels>>;

/// Fills in the texels of all media, from `earlier` where they are unchanged. `onDisk` says where a file
/// really is, if not under its own name; an empty path there gets a stand-in and a warning. Throws an Error
/// that names a file which is corrupt, too large or of the wrong shape.
DecodedMedia decodeMedia(Project& project, io::DiskFiles& disk, const std::map<Path, Path>& onDisk,
                         const DecodedMedia& earlier, Diagnostics& warnings);

}  // namespace raytoy::loader
