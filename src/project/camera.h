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

}  // namespace raytoy::camera
