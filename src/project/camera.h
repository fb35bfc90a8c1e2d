#pragma once

#include <array>

#include "project/control.h"

/// The camera is a control like any other, with five numbers: yaw and pitch in degrees, pan to the right
/// and upwards in half picture heights, and zoom in doublings. All are zero at rest.
namespace raytoy::camera {

constexpr std::string_view uniformName = "iCamera";
constexpr size_t numberCount = 5;

/// Drags are in half picture heights, with y up.
Value orbit(Value value, double dragX, double dragY);
Value pan(Value value, double dragX, double dragY);
/// A flat camera keeps the point under the pointer still, which is given from the picture's centre.
Value zoom(Value value, double doublings, const glsl::Annotation& rest, double pointerX, double pointerY);

/// The uniform's value, column by column: moves the resting view to the user's.
std::array<double, 16> matrix(const Value& value, const glsl::Annotation& rest);

/// The resting view that an orbit starts from.
struct Axes {
    std::array<double, 3> target{};
    std::array<double, 3> right{};
    std::array<double, 3> up{};
    std::array<double, 3> forward{};
    /// From the eye to the target.
    double distance = 0;
};

Axes axesOf(const glsl::Annotation& rest);

/// Where the camera of a shader's host starts. It looks along -z at a scene of a few units around the origin,
/// from a little above any floor.
struct Rest {
    std::array<double, 3> eye = {0, 0.5, 4};
    std::array<double, 3> target = {0, 0.5, 0};
    /// The shader's space is that one with z mirrored.
    bool leftHanded = false;
    /// The shader takes the screen's corner for a direction, and does not subtract the eye from it.
    bool cornerIsDirection = false;
};

/// What a uniform gets that is fed from the camera or its lens; a matrix is 4 by 4, column by column.
Value fedValue(Feed feed, const Value& value, const Rest& rest, double aspect);

}  // namespace raytoy::camera
