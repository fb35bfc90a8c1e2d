#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "base/video.h"
#include "io/frame_decoder.h"
#include "platform/thread.h"

namespace raytoy::io {

/// Gives the frames of a video in order. Their times count from the video's first frame.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// The next frame will be one that starts at or before `time`, if any does.
    virtual void seek(double time) = 0;
    /// Nothing at the end, or if `keepGoing` says no. It adds to `warnings` and does not throw.
    virtual std::optional<DecodedFrame> next(const KeepGoing& keepGoing, Diagnostics& warnings) = 0;
};

/// Keeps a few frames ready on a thread of its own, also across the end of the video.
class ReadAhead : public VideoReader {
public:
    struct Timing {
        double seconds = 0;
        /// How much too late a frame's timestamp can be, from rounding.
        double tolerance = 0;
        /// To go further forwards than this, a seek is quicker than decoding all that lies between.
        double longestSkip = 0;
    };

    ReadAhead(std::unique_ptr<FrameSource> source, Timing timing);
    ~ReadAhead() override;

    std::shared_ptr<const Image> frameAt(double time, const std::function<bool()>& keepGoing) override;
    Diagnostics warnings() const override;

private:
    void decode();
    bool isFull() const;

    const std::unique_ptr<FrameSource> source_;
    const Timing timing_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    /// Their times go on growing in each round of the video. The first is the one that was last asked for.
    std::deque<DecodedFrame> frames_;
    /// The time that was last asked for, and how often that has needed a seek.
    std::optional<double> wanted_;
    int seeks_ = 0;
    /// A whole round gave no frame, so none will come.
    bool exhausted_ = false;
    bool closing_ = false;
    Diagnostics warnings_;
    platform::Thread thread_{[this] { decode(); }};
};

}  // namespace raytoy::io
