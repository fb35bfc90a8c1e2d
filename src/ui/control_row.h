#pragma once

#include "workspace/commands.h"

namespace raytoy::ui {

/// One control with its name and its reset button. The name stands in a column `labelWidth` wide, or on a
/// line of its own if it or the control needs the room. A row out of sight costs next to nothing.
void drawControlRow(const Control& control, const Value& value, float labelWidth,
                    workspace::Commands& commands);

}  // namespace raytoy::ui
