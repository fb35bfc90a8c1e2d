#pragma once

#include <vector>

#include "project/frame_inputs.h"

namespace raytoy::render {

/// The offsets of a pixel's `count` samples from its centre, for DrawOptions::jitter. One sample falls in
/// each of `count` columns and rows, so that the picture does not shift. Any first few are spread evenly too.
std::vector<Point> samplePattern(int count);

/// Clamps to 0..1 and rounds to 16 bits. NaN becomes zero.
Image roundedToShorts(const Image& floats);

/// Averages the samples of one picture.
class SampleAccumulator {
public:
    /// Unless `result` is Float, each sample is clamped to 0..1 first, as a screen would show it.
    /// A fourth channel is straight alpha, and weights the colour.
    SampleAccumulator(Size size, int channels, SampleType result, bool keepsNegatives = false);

    /// `sample` holds floats, and has the accumulator's size and channels.
    void add(const Image& sample);
    int count() const { return count_; }
    /// The mean of the samples so far. There must be at least one.
    Image mean() const;

private:
    Image sums_;
    SampleType result_;
    bool keepsNegatives_;
    int count_ = 0;
};

}  // namespace raytoy::render
