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
    struct Options {
        Size size;
        /// A GIF plays at `nearestGifRate`, so draw it at that rate.
        double framesPerSecond = 60;
        /// It chooses a GIF's kind of palette.
        int frameCount = 1;
        VideoQuality quality = VideoQuality::High;
        /// A WAV of the video's length, if it is to have sound.
        Path sound;
    };

    VideoWriter(const Path& path, VideoFormat format, const Options& options);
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
