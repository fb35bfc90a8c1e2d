#include "sound/device_clock.h"

#include <algorithm>

#include "sound/sound_source.h"

namespace raytoy::sound {

double DeviceClock::takeSamples(double systemTime, size_t count, double latency) {
    // A device asks in bursts, so single errors mean little, and only a long one is a gap in its playing.
    constexpr double longestError = 0.1;
    constexpr double settlingSeconds = 1;
    const double seconds = static_cast<double>(count) / sampleRate;
    const double error = next_ - (now(systemTime) + latency);
    if (!started_ || std::abs(error) > longestError + latency) {
        next_ -= error;
    } else {
        offset_ += error * std::min(1.0, seconds / settlingSeconds);
    }
    started_ = true;
    next_ += seconds;
    return next_ - seconds;
}

}  // namespace raytoy::sound
