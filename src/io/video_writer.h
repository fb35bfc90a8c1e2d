#pragma once

#include <memory>

#include "base/file_formats.h"
#include "base/image.h"
#include "base/text.h"

namespace raytoy::io {

/// Feeds frames to the ffmpeg program. The file gets its name in `finish`; until then it is hidden.
/// If ffmpeg is missing or dies, an Error says so, with the end of what ffmpeg printed.
class VideoWriter {
public:
    /// A GIF plays at `nearestGifRate`, so draw it at that rate. `frameCount` chooses its kind of palette.
    VideoWriter(const Path& path, VideoFormat format, Size size, double framesPerSecond, int frameCount);
    /// Stops ffmpeg and removes what it wrote, unless `finish` succeeded.
    ~VideoWriter();

    /// Three byte channels.
    void write(const Image& frame);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace raytoy::io
