#pragma once

#include <string_view>

#include "ui/widgets/number_scale.h"

namespace raytoy::ui {

/// What a left click without a drag does. A right-click or Ctrl+click always starts typing.
enum class OnClick { Type, Jump };

/// A slider, or without a range a number to drag. A typed number is kept on Enter, on Tab and on a click
/// elsewhere; Esc drops it. `shown` replaces the value's own text. Returns whether the value changed.
bool numberField(const char* id, double& value, const NumberScale& scale, float width,
                 std::string_view shown = {}, OnClick onClick = OnClick::Type);

/// Call with each new ImGui context.
void resetNumberFields();
bool isTypingNumber();
/// True for the frame or two that ImGui takes to focus a field. Keys must wait, or they would be lost.
bool numberFieldAwaitsFocus();
/// Keeps the typed number, and starts typing in the next field of the same ImGui window.
void tabToNextNumberField(bool backwards);
/// Call at the end of each frame. Shows the message about a number that was not taken as typed.
void finishNumberFields();

/// How far the pointer has been dragged to the right, in units; a tenth of that with Shift.
double draggedUnits();

}  // namespace raytoy::ui
