#include "io/read_ahead.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/stated_limits.h"

namespace raytoy::io {

ReadAhead::ReadAhead(std::unique_ptr<FrameSource> source, Timing timing)
    : source_(std::move(source)), timing_(timing) {}

ReadAhead::~ReadAhead() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    changed_.notify_all();
}

bool ReadAhead::isFull() const {
    // Enough to play on while ffmpeg starts again at the end of the video.
    constexpr size_t mostFrames = 16;
    constexpr size_t mostBytes = 64 * limits::mebibyte;
    return frames_.size() > 2 &&
           (frames_.size() >= mostFrames || frames_.size() * frames_.back().image->byteCount() >= mostBytes);
}

void ReadAhead::decode() {
    std::unique_lock lock(mutex_);
    int seeks = 0;
    double round = 0;
    int emptyRounds = 0;
    const auto isCurrent = [&] {
        const std::lock_guard again(mutex_);
        return !closing_ && seeks == seeks_;
    };
    while (true) {
        changed_.wait(lock,
                      [&] { return closing_ || seeks != seeks_ || (wanted_ && !exhausted_ && !isFull()); });
        if (closing_) return;
        if (std::exchange(seeks, seeks_) != seeks_) {
            round = std::floor(*wanted_ / timing_.seconds);
            emptyRounds = 0;
            source_->seek(*wanted_ - round * timing_.seconds);
        }
        Diagnostics warnings;
        lock.unlock();
        std::optional<DecodedFrame> frame = source_->next(isCurrent, warnings);
        lock.lock();
        // One message is enough for one file.
        if (warnings_.empty()) warnings_ = std::move(warnings);
        if (seeks != seeks_) continue;
        if (frame) {
            frame->start = std::clamp(frame->start, 0.0, timing_.seconds) + round * timing_.seconds;
            if (frame->start <= *wanted_) frames_.clear();
            frames_.push_back(std::move(*frame));
            emptyRounds = 0;
        } else {
            ++round;
            exhausted_ = ++emptyRounds > 1;
            source_->seek(0);
        }
        changed_.notify_all();
    }
}

std::shared_ptr<const Image> ReadAhead::frameAt(double time, const std::function<bool()>& keepGoing) {
    std::unique_lock lock(mutex_);
    time += timing_.tolerance;
    const double last = wanted_.value_or(time);
    const double earliest = frames_.empty() ? last : std::min(last, frames_.front().start);
    const double latest = frames_.empty() ? last : std::max(last, frames_.back().start);
    if (!wanted_ || time < earliest || time > latest + timing_.longestSkip) {
        frames_.clear();
        exhausted_ = false;
        ++seeks_;
    }
    wanted_ = time;
    while (true) {
        while (frames_.size() > 1 && frames_[1].start <= time) frames_.pop_front();
        changed_.notify_all();
        // Only the frame after it shows that a frame is the last one to start in time.
        if (!frames_.empty() && (frames_.back().start > time || exhausted_)) return frames_.front().image;
        if (exhausted_) return nullptr;
        changed_.wait_for(lock, std::chrono::milliseconds(20));
        if (keepGoing && !keepGoing()) return nullptr;
    }
}

Diagnostics ReadAhead::warnings() const {
    const std::lock_guard lock(mutex_);
    return warnings_;
}

}  // namespace raytoy::io
