#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>

#include "io/video_writer.h"
#include "model/export_request.h"
#include "model/output_name.h"

namespace raytoy::output {

/// Encodes and writes an export's frames on other threads, while the next ones are drawn. It holds only a
/// few at a time. A failure comes out of a later call as an Error; what is not yet written then is dropped.
class FrameWriter {
public:
    /// `keepGoing` is asked while waiting; once it says no, `write` or `finish` returns false.
    /// Throws an Error if `firstFile` cannot be written, so that this is known before anything is drawn.
    /// `sound` is a WAV for a video, or empty.
    FrameWriter(const ExportRequest& request, const Path& firstFile, const Path& sound,
                std::function<bool()> keepGoing);
    ~FrameWriter();

    /// What `write` takes.
    int channels() const { return channels_; }
    SampleType sampleType() const { return sampleType_; }
    bool takesNegatives() const { return format_.is(ImageFormat::Exr); }
    bool takesRecord() const { return format_.is(ImageFormat::Png); }

    bool write(const Path& file, Image image, std::string record);
    bool finish();

private:
    void store(const Path& file, const Image& image, const std::string& record);
    bool waitUntilAtMost(size_t count);

    const FileFormat& format_;
    int channels_;
    SampleType sampleType_;
    size_t capacity_ = 1;
    std::function<bool()> keepGoing_;
    std::atomic<bool> abandoned_ = false;
    std::optional<io::VideoWriter> video_;
    /// Last, because a future waits for its thread as it goes, and the threads use the rest.
    std::deque<std::future<void>> writing_;
};

}  // namespace raytoy::output
