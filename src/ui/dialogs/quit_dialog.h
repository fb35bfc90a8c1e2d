#pragma once

#include "ui/ui_output.h"

namespace raytoy::ui {

/// Asks what is to become of unsaved text. It sets `out.quit` once that is settled.
class QuitDialog {
public:
    void start() { isSaving_ = false; }
    /// Returns whether the user wants to save a copy, which another dialog does.
    bool draw(const State& state, UiOutput& out);

private:
    bool isSaving_ = false;
};

}  // namespace raytoy::ui
