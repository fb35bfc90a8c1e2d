#pragma once

#include "base/text.h"
#include "base/video.h"

namespace raytoy::io {

struct OpenedVideo {
    std::shared_ptr<const Video> video;
    /// RGBA, top row first.
    Image firstFrame;
};

/// Each throws an Error that names the file if not even one frame can be read.
OpenedVideo openVideo(const Path& file, Diagnostics& warnings);
OpenedVideo openSequence(const std::vector<Path>& files, double framesPerSecond);

}  // namespace raytoy::io
