#pragma once

#include "platform/system.h"
#include "project/frame_inputs.h"

namespace raytoy::playback {

inline Date today() {
    const platform::LocalTime now = platform::localTime();
    return {static_cast<double>(now.year), now.month - 1.0, static_cast<double>(now.day), now.seconds};
}

}  // namespace raytoy::playback
