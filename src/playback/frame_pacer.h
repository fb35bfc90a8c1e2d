#pragma once

#include <algorithm>

namespace raytoy::playback {

/// Caps the window's frame rate where there is no vsync. Frames are due on a grid, so a wait that ends late,
/// as on a timer with ticks of 15.6 ms, does not delay the frames after it. Times are in seconds from any
/// start.
class FramePacer {
public:
    double secondsUntilDue(double now) const { return std::max(0.0, due_ - now); }

    void beginFrame(double now, int refreshRate) {
        // A little short, so that the cap never fights with a vsync.
        const double period = 0.95 / refreshRate;
        // At most one frame is made up for.
        due_ = std::max(due_, now - period) + period;
    }

private:
    double due_ = 0;
};

}  // namespace raytoy::playback
