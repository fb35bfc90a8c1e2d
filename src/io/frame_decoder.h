#pragma once

#include "base/image.h"
#include "io/ffmpeg.h"

namespace raytoy::io {

struct DecodedFrame {
    /// On the input's own clock, in seconds.
    double start = 0;
    /// RGBA.
    std::shared_ptr<const Image> image;
};

/// Reads each frame of one run of ffmpeg with its timestamp. Counting frames instead would go wrong wherever
/// their lengths differ, or a decoder drops one.
class FrameDecoder : public Decoder {
public:
    /// Without a `size`, the frames keep that of the first.
    FrameDecoder(const platform::Arguments& input, std::string name, bool flip,
                 std::optional<Size> size = {});

    /// Nothing at the end, or if `keepGoing` says no. Throws an Error if the frames are too large.
    std::optional<DecodedFrame> next(const KeepGoing& keepGoing = {});

private:
    std::optional<Size> size_;
};

}  // namespace raytoy::io
