#pragma once

#include <cstddef>

namespace raytoy::sound {

/// The clock of playback. It runs with the system's, but keeps the pace of the sound device, whose crystal
/// is a little faster or slower. It never jumps. All times are in seconds.
class DeviceClock {
public:
    double now(double systemTime) const { return systemTime + offset_; }

    /// Call it as the device asks for `count` samples, which it will play in `latency` seconds.
    /// Returns what this clock will show as the first of them is heard.
    double takeSamples(double systemTime, size_t count, double latency);

private:
    double offset_ = 0;
    /// When the next sample will be heard, if the device keeps playing.
    double next_ = 0;
    bool started_ = false;
};

}  // namespace raytoy::sound
