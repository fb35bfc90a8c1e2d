#include "playback/auto_scale.h"

#include <algorithm>
#include <array>

namespace raytoy::playback {
namespace {

/// Each step halves the pixels. Few steps mean few changes of size, each of which can be seen.
constexpr std::array<double, 9> scaleSteps = {1, 0.7, 0.5, 0.35, 0.25, 0.175, 0.125, 0.0875, 0.0625};
constexpr double aimedSeconds = 1.0 / 30;
constexpr size_t framesKept = 3;

}  // namespace

double AutoScale::scale() const {
    return scaleSteps.at(step_);
}

void AutoScale::observe(double fixedSeconds, double scalableSeconds) {
    recent_.push_back({fixedSeconds, scalableSeconds});
    if (recent_.size() > framesKept) recent_.pop_front();
    // The quickest of the last frames counts, so that one that waited for another program changes nothing.
    const double scalable = std::ranges::min(recent_, {}, &Cost::scalable).scalable;
    const double fixed = std::ranges::min(recent_, {}, &Cost::fixed).fixed;
    // Beside slow feedback, a blurred picture would gain little.
    const double allowed = std::max(aimedSeconds - fixed, fixed / 2);
    const auto secondsAt = [&](size_t step) { return scalable * scaleSteps.at(step) * scaleSteps.at(step); };
    // The margins keep the scale from flickering between two steps.
    while (step_ + 1 < scaleSteps.size() && secondsAt(step_) > 1.3 * allowed) ++step_;
    while (step_ > 0 && secondsAt(step_ - 1) < allowed) --step_;
}

}  // namespace raytoy::playback
