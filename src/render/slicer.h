#pragma once

#include <algorithm>

#include "base/image.h"

namespace raytoy::render {

/// The minimum slice sizes. Without loops a pixel's cost is bounded by the length of the shader.
constexpr double fewestLoopingPixels = 256;
constexpr double fewestPlainPixels = 8192;

/// Cuts an area into slices that each take about the same time, adapting to the timings so far. Each slice
/// also has a fixed overhead, such as a busy machine's wait or a GPU's one slow pixel. Slices grow to take
/// twice that overhead, because smaller ones would only pay it more often.
class Slicer {
public:
    /// `secondsPerPixel` is zero if unknown. Only leftover slices are smaller than `leastPixels`.
    Slicer(Rect area, double sliceSeconds, double secondsPerPixel, double leastPixels);

    bool finished() const { return row_ >= area_.height; }
    Rect next();
    /// Keeps the next slice near or below this size, however quick the last ones were.
    void limitTo(double pixels) { pixels_ = std::max(leastPixels_, std::min(pixels_, pixels)); }
    /// Reports how long the last slice took.
    void took(double seconds);
    /// The fraction of the area that has been handed out.
    double done() const { return handedOut_ / static_cast<double>(area_.size().area()); }

private:
    struct Timing {
        double pixels = 0;
        double seconds = 0;
    };

    void learnOverhead(Timing timing);

    Rect area_;
    double sliceSeconds_;
    double leastPixels_;
    double mostPixels_;
    double pixels_;
    double lastPixels_ = 0;
    double handedOut_ = 0;
    double overhead_ = 0;
    double lastEstimate_ = 0;
    Timing compared_;
    int slowSmallestSlices_ = 0;
    int row_ = 0;
    int column_ = 0;
};

}  // namespace raytoy::render
