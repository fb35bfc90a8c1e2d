#pragma once

#include <functional>

#include "base/diagnostic.h"
#include "base/image.h"

namespace raytoy {

/// One thread's way into a video. It decodes ahead of the last time that it was asked for.
class VideoReader {
public:
    virtual ~VideoReader() = default;

    /// The last frame that starts at or before `time`, as RGBA. The video repeats both ways. While this waits
    /// for the decoder, it asks `keepGoing`, and returns null if that says no. Damage gives the frame before
    /// it.
    virtual std::shared_ptr<const Image> frameAt(double time, const std::function<bool()>& keepGoing) = 0;
    /// About the damage that it has met.
    virtual Diagnostics warnings() const = 0;
};

/// A video file, an animated GIF or a sequence of images. Any thread may use it.
class Video {
public:
    virtual ~Video() = default;

    virtual double seconds() const = 0;
    /// Its frames have the top row first, or with `flip` the bottom row.
    virtual std::unique_ptr<VideoReader> open(bool flip) const = 0;
};

}  // namespace raytoy
