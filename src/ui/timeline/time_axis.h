#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

#include "base/time_range.h"

namespace raytoy::ui {

/// The frames that the timeline steps by and snaps to.
constexpr double timelineRate = 60;

/// Where times lie across the window, in pixels.
struct TimeAxis {
    TimeRange shown;
    float left = 0;
    float width = 1;

    /// A time far outside is brought near, as a float cannot hold every time.
    float xOf(double time) const {
        return left +
               width * static_cast<float>(std::clamp((time - shown.begin) / shown.length(), -2.0, 3.0));
    }
    double timeAt(float x) const { return shown.begin + (x - left) / width * shown.length(); }
    double frameUnderPointer() const {
        const float x = std::clamp(ImGui::GetMousePos().x, left, left + width);
        return std::max(0.0, std::round(timeAt(x) * timelineRate) / timelineRate);
    }
};

}  // namespace raytoy::ui
