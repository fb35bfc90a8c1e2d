#include "playback/transport.h"

#include <algorithm>

namespace raytoy::playback {
namespace {

constexpr double playbackRate = 60;

}  // namespace

Transport::Clock::time_point Transport::advance(bool fixedStep) {
    const bool onTheGrid = time_ == frame_ / playbackRate;
    if (frame_ < INT32_MAX - 1) ++frame_;
    if (!fixedStep) {
        delta_ = std::max(sinceFrame_.seconds(), 1e-4);
        catchUp();
        return {};
    }
    delta_ = 1 / playbackRate;
    time_ = onTheGrid ? frame_ / playbackRate : time_ + delta_;
    resume();
    // A late frame may be made up for, but only one.
    const auto step = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(delta_));
    due_ = std::max(due_ + step, Clock::now() - step);
    return due_;
}

void Transport::catchUp() {
    time_ += sinceFrame_.seconds();
    resume();
}

void Transport::seek(double time) {
    time_ = time;
    frame_ = frameAt(time, playbackRate);
    resume();
}

void Transport::stamp(FrameInputs& inputs) const {
    inputs.time = time_;
    inputs.timeDelta = delta_;
    inputs.frame = frame_;
}

}  // namespace raytoy::playback
