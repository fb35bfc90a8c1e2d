#pragma once

#include "ui/notes_view.h"
#include "ui/preset_bar.h"

namespace raytoy::ui {

/// The controls with the notes below them, as the notes say which control to try.
class ShaderTab {
public:
    void draw(const workspace::State& state, workspace::Commands& commands);

private:
    Path shader_;
    PresetBar presets_;
    NotesView notes_;
};

}  // namespace raytoy::ui
