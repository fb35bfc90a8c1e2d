#pragma once

#include <optional>

#include "base/time_range.h"

namespace raytoy::sound {

/// Where playback is. The picture and the sound both take their time from it.
struct Playhead {
    /// It is at `time` when the clock shows `clock`.
    double time = 0;
    double clock = 0;
    /// Zero while it stands.
    double speed = 0;
    std::optional<TimeRange> loop;

    double timeAt(double now) const {
        const double later = time + (now - clock) * speed;
        return loop && later >= loop->end ? loop->wrapped(later) : later;
    }
};

}  // namespace raytoy::sound
