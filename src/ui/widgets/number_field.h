#pragma once

#include <string_view>

#include "ui/widgets/number_scale.h"

namespace raytoy::ui {

/// A slider, or without a range a number to drag. A right-click, a double-click or Ctrl+click lets the user
/// type. `shown` replaces the value's own text. Returns whether the value changed.
bool numberField(const char* id, double& value, const NumberScale& scale, float width,
                 std::string_view shown = {});

/// How far the pointer has been dragged to the right, in units; a tenth of that with Shift.
double draggedUnits();

}  // namespace raytoy::ui
