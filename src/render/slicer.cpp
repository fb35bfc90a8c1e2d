#include "render/slicer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace raytoy::render {
namespace {

// llvmpipe gives each thread tiles of 64 by 64 pixels, and shades blocks of 4 by 4.
constexpr int tileSide = 64;
constexpr int blockSide = 4;

/// Well short of the two seconds after which Windows resets a GPU.
constexpr double longestAim = 0.4;

int multipleWithin(double wanted, int unit, int most) {
    const double rounded = std::max(1.0, std::round(wanted / unit)) * unit;
    return static_cast<int>(std::min<double>(rounded, most));
}

}  // namespace

Slicer::Slicer(Rect area, double sliceSeconds, double secondsPerPixel, double leastPixels)
    : area_(area), sliceSeconds_(sliceSeconds), leastPixels_(leastPixels) {
    const bool known = secondsPerPixel > 0;
    pixels_ = std::max(leastPixels, known ? sliceSeconds / secondsPerPixel : 0);
    // Slices stay near the size that the average allows, because a cheap area such as sky predicts little.
    mostPixels_ = known ? 2 * pixels_ : std::max(leastPixels, static_cast<double>(area.size().area()) / 4);
}

Rect Slicer::next() {
    // Slices are wide and low, so that even a small one covers several tiles and uses several threads.
    Rect slice = {area_.x + column_, area_.y + row_, area_.width, std::min(blockSide, area_.height - row_)};
    if (column_ == 0 && pixels_ >= slice.width * slice.height) {
        const double height = pixels_ / area_.width;
        slice.height = multipleWithin(height, height < tileSide ? blockSide : tileSide, area_.height - row_);
    } else {
        const double width = pixels_ / slice.height;
        slice.width =
            multipleWithin(width, width < 2 * tileSide ? blockSide : 2 * tileSide, area_.width - column_);
    }
    column_ = (column_ + slice.width) % area_.width;
    if (column_ == 0) row_ += slice.height;
    lastPixels_ = static_cast<double>(slice.size().area());
    handedOut_ += lastPixels_;
    return slice;
}

void Slicer::took(double seconds) {
    learnOverhead({lastPixels_, seconds});
    const double aim = std::max(sliceSeconds_, std::min(2 * overhead_, longestAim));
    const bool quickLeftover = lastPixels_ < pixels_ / 2 && seconds < aim;
    if (quickLeftover) return;

    // The average may be out of date, or mostly overhead.
    const bool hasRoom = seconds < (aim > sliceSeconds_ ? aim : aim / 8);
    if (hasRoom && pixels_ >= mostPixels_) mostPixels_ *= 1.5;
    const double fitting = lastPixels_ * aim / std::max(seconds, 1e-9);
    pixels_ = std::clamp(std::clamp(fitting, pixels_ / 16, pixels_ * 4), leastPixels_, mostPixels_);

    // Try a larger slice now and then, to learn whether the smallest are slow from overhead or from their
    // pixels.
    if (lastPixels_ <= leastPixels_ && seconds > aim && ++slowSmallestSlices_ % 4 == 0) {
        pixels_ = 2 * leastPixels_;
        mostPixels_ = std::max(mostPixels_, pixels_);
    }
}

void Slicer::learnOverhead(Timing timing) {
    overhead_ *= 0.98;
    if (compared_.pixels == 0) compared_ = timing;
    if (std::max(timing.pixels, compared_.pixels) < 1.5 * std::min(timing.pixels, compared_.pixels)) return;

    // The overhead is where the line through the two timings meets zero pixels.
    const double slope = (timing.seconds - compared_.seconds) / (timing.pixels - compared_.pixels);
    const double estimate =
        std::clamp(timing.seconds - slope * timing.pixels, 0.0, std::min(timing.seconds, compared_.seconds));
    // The overhead rises only if two estimates agree, as one may come from a change of scene. It falls
    // slowly, as a GPU's overhead does not show in slices large enough to fill it.
    const double agreed = std::min(estimate, std::exchange(lastEstimate_, estimate));
    overhead_ = std::max(agreed, std::lerp(overhead_, std::min(estimate, overhead_), 0.2));
    compared_ = timing;
}

}  // namespace raytoy::render
