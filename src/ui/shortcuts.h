#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// Acts on a key, or passes it to a shader that reads the keyboard. While `busy` with typing or a dialog,
/// only function keys count.
void takeKey(const platform::event::Key& key, const State& state, bool busy, UiOutput& out);

/// Saves the open shader's files, and asks where to put a copy of those that cannot be changed in place.
void save(const State& state, UiOutput& out);
void quitOrAsk(const State& state, UiOutput& out);

/// The table of keys and gestures, for the help dialog.
void drawKeyHelp();

}  // namespace raytoy::ui
