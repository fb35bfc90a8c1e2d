#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// Whether the control follows its guessed feed, which it does until the user gives it a value.
bool followsItsFeed(const Control& control, const Values& values);

/// One control with its name and its reset button. The name stands in a column `labelWidth` wide, or on a
/// line of its own if it or the control needs the room. A row out of sight costs next to nothing.
void drawControlRow(const Control& control, const Values& values, float labelWidth, Commands& commands);

/// Just the control, as high as a line of text. `inlineControlWidth` is the room that it wants.
void drawInlineControl(const Control& control, const Values& values, float width, Commands& commands);
float inlineControlWidth(const Control& control);

}  // namespace raytoy::ui
