#pragma once

#include "io/disk_files.h"
#include "project/project.h"

namespace raytoy::loader {

/// A cache of decoded textures. The key changes when one of a texture's files does.
using DecodedMedia = std::map<std::string, std::shared_ptr<const Texels>>;

inline Path realPathOf(const Path& file, const std::map<Path, Path>& onDisk) {
    return onDisk.contains(file) ? onDisk.at(file) : file;
}

/// Decodes the texels of all media, reusing `earlier` for unchanged files. `onDisk` maps a file's name to its
/// real path; an empty path there gives a placeholder and a warning. Throws an Error that names a file which
/// is corrupt, too large or of the wrong shape.
DecodedMedia decodeMedia(Project& project, io::DiskFiles& disk, const std::map<Path, Path>& onDisk,
                         const DecodedMedia& earlier, Diagnostics& warnings);

}  // namespace raytoy::loader
