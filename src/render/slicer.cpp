#include "render/slicer.h"

#include <algorithm>
#include <cmath>

namespace raytoy::render {
namespace {

// llvmpipe gives each thread tiles of 64 by 64 pixels, and shades blocks of 4 by 4.
constexpr int tileSide = 64;
constexpr int blockSide = 4;

int multipleWithin(double wanted, int unit, int most) {
    const double rounded = std::max(1.0, std::round(wanted / unit)) * unit;
    return static_cast<int>(std::min<double>(rounded, most));
}

}  // namespace

Slicer::Slicer(Rect area, double sliceSeconds, double secondsPerPixel, double leastPixels)
    : area_(area), sliceSeconds_(sliceSeconds), leastPixels_(leastPixels) {
    const bool known = secondsPerPixel > 0;
    pixels_ = std::max(leastPixels, known ? sliceSeconds / secondsPerPixel : 0);
    // An empty sky says little about the scene below it, so slices stay near what the average allows.
    mostPixels_ = known ? 2 * pixels_ : std::max(leastPixels, static_cast<double>(area.size().area()) / 4);
}

Rect Slicer::next() {
    // Wide and low, so that even a small slice reaches several tiles, and so several threads.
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
    const bool quickLeftover = lastPixels_ < pixels_ / 2 && seconds < sliceSeconds_;
    if (quickLeftover) return;
    const double fitting = lastPixels_ * sliceSeconds_ / std::max(seconds, 1e-9);
    // The average may be out of date.
    if (seconds < sliceSeconds_ / 8 && pixels_ >= mostPixels_) mostPixels_ *= 1.25;
    pixels_ = std::clamp(std::clamp(fitting, pixels_ / 16, pixels_ * 4), leastPixels_, mostPixels_);
}

}  // namespace raytoy::render
