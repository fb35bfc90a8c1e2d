#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// The starters, the clipboard, and the shaders that have unsaved text.
class NewDialog {
public:
    void start() { chosen_ = 0; }
    /// Returns whether it is done.
    bool draw(const State& state, UiOutput& out);

private:
    size_t chosen_ = 0;
};

}  // namespace raytoy::ui
