#include <cmath>

#include <utility>

#include "base/attempt.h"
#include "base/stated_limits.h"
#include "io/disk_files.h"
#include "io/image_reader.h"
#include "io/read_ahead.h"
#include "io/video_reader.h"

namespace raytoy::io {
namespace {

Image readSequenceFrame(const Path& file) {
    return decodeImage(DiskFiles().read(file, limits::imageFileBytes), file);
}

class Sequence : public Video, public std::enable_shared_from_this<Sequence> {
public:
    Sequence(std::vector<Path> frames, double framesPerSecond, Size frameSize)
        : files(std::move(frames)), rate(framesPerSecond), size(frameSize) {}

    double seconds() const override { return static_cast<double>(files.size()) / rate; }
    std::unique_ptr<VideoReader> open(bool flip) const override;

    const std::vector<Path> files;
    const double rate;
    const Size size;
};

class SequenceFrames : public FrameSource {
public:
    SequenceFrames(std::shared_ptr<const Sequence> sequence, bool flip)
        : sequence_(std::move(sequence)), flip_(flip) {}

    void seek(double time) override {
        next_ =
            std::min(static_cast<size_t>(std::max(0.0, time * sequence_->rate)), sequence_->files.size() - 1);
        hasSought_ = true;
    }

    std::optional<DecodedFrame> next(const KeepGoing& keepGoing, Diagnostics& warnings) override {
        // In place of a broken image stands the one before it, whichever way that is reached.
        for (size_t back = std::exchange(hasSought_, false) ? next_ + 1 : 0; back-- > 0 && keepGoing();) {
            if (std::optional<DecodedFrame> frame = read(back, warnings)) {
                ++next_;
                return frame;
            }
        }
        while (next_ < sequence_->files.size() && keepGoing()) {
            if (std::optional<DecodedFrame> frame = read(next_++, warnings)) return frame;
        }
        return std::nullopt;
    }

private:
    std::optional<DecodedFrame> read(size_t index, Diagnostics& warnings) const {
        const Path& file = sequence_->files[index];
        Image image;
        const Diagnostics faults = attempt([&] {
            image = readSequenceFrame(file);
            if (image.size() != sequence_->size)
                throw Error("this image has not the size of the sequence's first");
        });
        if (!faults.empty()) {
            warnings = {warningAt({toUtf8(file)}, faults.front().message + "; the frame before it is shown")};
            return std::nullopt;
        }
        if (flip_) image.flipRows();
        return DecodedFrame{static_cast<double>(index) / sequence_->rate,
                            std::make_shared<Image>(std::move(image))};
    }

    std::shared_ptr<const Sequence> sequence_;
    bool flip_;
    size_t next_ = 0;
    bool hasSought_ = false;
};

std::unique_ptr<VideoReader> Sequence::open(bool flip) const {
    return std::make_unique<ReadAhead>(std::make_unique<SequenceFrames>(shared_from_this(), flip),
                                       ReadAhead::Timing{seconds(), 2e-6, 2 / rate});
}

}  // namespace

OpenedVideo openSequence(const std::vector<Path>& files, double framesPerSecond) {
    Image first = readSequenceFrame(files.front());
    return {std::make_shared<Sequence>(files, framesPerSecond, first.size()), std::move(first)};
}

}  // namespace raytoy::io
