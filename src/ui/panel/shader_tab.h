#pragma once

#include "ui/notes/notes_view.h"
#include "ui/panel/preset_bar.h"
#include "ui/ui_output.h"

namespace raytoy::ui {

/// The controls with the notes below them, as the notes say which control to try.
class ShaderTab {
public:
    void draw(const State& state, UiOutput& out);

private:
    Path shader_;
    PresetBar presets_;
    NotesView notes_;
};

}  // namespace raytoy::ui
