#include "output/frame_writer.h"

#include <algorithm>
#include <thread>

#include "base/stated_limits.h"
#include "io/image_writer.h"
#include "io/write_file.h"

namespace raytoy::output {
namespace {

/// One for each core, as far as their pictures fit in a modest amount of memory.
size_t encoderCount(size_t frameBytes) {
    constexpr size_t mostEncoders = 16;
    constexpr size_t room = 256 * limits::mebibyte;
    return std::clamp<size_t>(std::min<size_t>(std::thread::hardware_concurrency(), room / frameBytes), 1,
                              mostEncoders);
}

}  // namespace

FrameWriter::FrameWriter(const ExportRequest& request, const Path& firstFile, const Path& sound,
                         std::function<bool()> keepGoing)
    : format_(outputFormatOf(request.output)),
      channels_(request.alpha ? 4 : 3),
      sampleType_(request.sampleType()),
      keepGoing_(std::move(keepGoing)) {
    if (const auto* video = std::get_if<VideoFormat>(&format_.encoder)) {
        const auto [begin, end] = request.frameRange();
        video_.emplace(firstFile, *video,
                       io::VideoWriter::Options{request.inputs.size, request.framesPerSecond, end - begin,
                                                request.quality, sound});
    } else if (format_.kind == MediaKind::Still) {
        const io::PendingFile trial(firstFile);
        // Only separate files can be written in any order.
        const size_t sampleBytes = sampleType() == SampleType::Byte ? 1 : sizeof(float);
        capacity_ = encoderCount(request.inputs.size.area() * static_cast<size_t>(channels_) * sampleBytes);
    }
}

FrameWriter::~FrameWriter() {
    abandoned_ = true;
}

bool FrameWriter::write(const Path& file, Image image, std::string record) {
    if (!waitUntilAtMost(capacity_ - 1)) return false;
    writing_.push_back(std::async(
        std::launch::async, [this, file, image = std::move(image), record = std::move(record)]() mutable {
            // Moved out, because the future keeps this function for as long as it lives.
            store(file, Image(std::move(image)), record);
        }));
    return true;
}

bool FrameWriter::finish() {
    if (!waitUntilAtMost(0)) return false;
    if (video_) video_->finish();
    return true;
}

void FrameWriter::store(const Path& file, const Image& image, const std::string& record) {
    if (const auto* format = std::get_if<ImageFormat>(&format_.encoder)) {
        const std::string bytes = io::encodeImage(image, *format, record);
        if (!abandoned_) io::writeFile(file, bytes);
    } else if (video_) {
        video_->write(image);
    } else {
        io::writeStandardOutput({image.at<char>(), image.byteCount()});
    }
}

bool FrameWriter::waitUntilAtMost(size_t count) {
    constexpr std::chrono::milliseconds patience(50);
    while (writing_.size() > count) {
        while (writing_.front().wait_for(patience) != std::future_status::ready) {
            if (!keepGoing_()) return false;
        }
        writing_.front().get();
        writing_.pop_front();
    }
    return true;
}

}  // namespace raytoy::output
