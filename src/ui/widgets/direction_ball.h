#pragma once

#include "project/control.h"

namespace raytoy::ui {

/// A small ball that shows a vec3 as a direction, and opens a large one to aim on. Returns whether the
/// user aimed.
bool directionButton(Value& value);

}  // namespace raytoy::ui
