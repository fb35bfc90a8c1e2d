#pragma once

#include <cmath>

namespace raytoy {

/// In seconds.
struct TimeRange {
    double begin = 0;
    double end = 0;

    double length() const { return end - begin; }
    /// The place within the range that a time has if the range repeats both ways.
    double wrapped(double time) const { return time - std::floor((time - begin) / length()) * length(); }
    bool operator==(const TimeRange&) const = default;
};

}  // namespace raytoy
