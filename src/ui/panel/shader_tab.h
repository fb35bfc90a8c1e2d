#pragma once

#include "ui/notes/notes_view.h"
#include "ui/panel/preset_bar.h"

namespace raytoy::ui {

/// The controls with the notes below them, as the notes say which control to try.
class ShaderTab {
public:
    void draw(const State& state, Commands& commands);

private:
    Path shader_;
    PresetBar presets_;
    NotesView notes_;
};

}  // namespace raytoy::ui
