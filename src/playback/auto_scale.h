#pragma once

#include <cstddef>
#include <deque>

namespace raytoy::playback {

/// Chooses the share of the picture's width and height at which a playing shader reaches 30 frames a second.
class AutoScale {
public:
    double scale() const;
    /// Takes in a frame: how long the passes that cannot be scaled took, and the others would at full size.
    void observe(double fixedSeconds, double scalableSeconds);

private:
    struct Cost {
        double fixed = 0;
        double scalable = 0;
    };

    std::deque<Cost> recent_;
    size_t step_ = 0;
};

}  // namespace raytoy::playback
