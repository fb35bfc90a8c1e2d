#pragma once

#include "base/image.h"

namespace raytoy::render {

/// The smallest slices. Without loops a pixel costs no more than its text is long.
constexpr double fewestLoopingPixels = 256;
constexpr double fewestPlainPixels = 8192;

/// Cuts an area into slices that each take about the same time, learning from those already drawn. A slice
/// also takes time however small it is: a busy machine's wait, or a GPU's run of one slow pixel. Slices then
/// grow to twice that, as smaller ones would only multiply it.
class Slicer {
public:
    /// `secondsPerPixel` is zero if unknown. No slice is smaller than `leastPixels`, but for leftovers.
    Slicer(Rect area, double sliceSeconds, double secondsPerPixel, double leastPixels);

    bool finished() const { return row_ >= area_.height; }
    Rect next();
    /// How long the last slice took.
    void took(double seconds);
    /// The part of the area that has been handed out.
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
