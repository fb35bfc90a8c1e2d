#pragma once

#include "platform/input_event.h"
#include "workspace/commands.h"

namespace raytoy::ui {

enum class DialogKind { Open, EditCopy, Export, Editor, Help };

/// The picture, to be copied into the window under all that ImGui draws. A software renderer takes three
/// times as long over an ImGui image.
struct Underlay {
    workspace::TextureView picture;
    /// In pixels from the window's top left.
    Rect place;
};

/// What the user asked for during one frame, of the workspace and of the window itself.
struct Wishes {
    workspace::Commands commands;
    Underlay underlay;
    std::optional<DialogKind> dialog;
    bool togglePanel = false;
    bool toggleFullscreen = false;
    bool quit = false;
};

template <typename Member, typename Given>
workspace::Command changeOfSetting(const workspace::State& state, Member workspace::Settings::*setting,
                                   const Given& value) {
    workspace::command::ChangeSettings change{state.settings};
    change.settings.*setting = value;
    return change;
}

}  // namespace raytoy::ui
