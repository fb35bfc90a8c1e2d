#pragma once

#include "io/disk_files.h"
#include "project/load_options.h"
#include "project/project.h"

namespace raytoy::loader {

/// What one media's files gave. Its warnings are kept, to be given again at each load.
struct Decoded {
    std::shared_ptr<const Texels> texels;
    std::shared_ptr<const sound::Track> track;
    std::shared_ptr<const Video> video;
    Diagnostics warnings;
};

/// A cache. The key changes when one of a media's files does.
using DecodedMedia = std::map<std::string, Decoded>;

inline Path realPathOf(const Path& file, const std::map<Path, Path>& onDisk) {
    return onDisk.contains(file) ? onDisk.at(file) : file;
}

/// Decodes the track and all media, reusing `earlier` for unchanged files. `onDisk` maps a file's name to its
/// real path; an empty path there gives a placeholder and a warning. Throws an Error that names an image
/// which is corrupt, too large or of the wrong shape. A fault in a sound or a video is only a warning.
DecodedMedia decodeMedia(Project& project, const LoadOptions& options, io::DiskFiles& disk,
                         const std::map<Path, Path>& onDisk, const DecodedMedia& earlier,
                         Diagnostics& warnings);

}  // namespace raytoy::loader
