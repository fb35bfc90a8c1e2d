#pragma once

#include <memory>

#include "base/image.h"
#include "base/text.h"

namespace raytoy::io {

enum class VideoFormat { Mp4, WebM, Gif };

/// Feeds frames to the ffmpeg program. The file gets its name in `finish`; until then it is hidden.
/// If ffmpeg is missing or dies, an Error says so, with the end of what ffmpeg printed.
class VideoWriter {
public:
    VideoWriter(const Path& path, VideoFormat format, Size size, double framesPerSecond);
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
