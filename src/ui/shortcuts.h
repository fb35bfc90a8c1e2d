#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// Acts on a key, or passes it to a shader that reads the keyboard. While `busy` with typing or a dialog,
/// only function keys count.
void takeKey(const platform::event::Key& key, const State& state, bool busy, UiOutput& out);

/// The table of keys and gestures, for the help dialog.
void drawKeyHelp();

}  // namespace raytoy::ui
