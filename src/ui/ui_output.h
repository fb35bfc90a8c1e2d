#pragma once

#include "model/commands.h"
#include "platform/input_event.h"

namespace raytoy::ui {

enum class DialogKind { Open, EditCopy, Export, Editor, Help, New, Quit, SaveAs, Track, Devices, Conversion };

/// The picture, to be copied into the window under all that ImGui draws. A software renderer takes three
/// times as long over an ImGui image.
struct ViewportBlit {
    TextureView picture;
    /// In pixels from the window's top left.
    Rect place;
};

/// What the user asked for during one frame, of the workspace and of the window itself.
struct UiOutput {
    Commands commands;
    ViewportBlit blit;
    std::optional<DialogKind> dialog;
    /// A place that the editor should put its cursor at, or just show.
    std::optional<SourceLocation> goTo;
    std::optional<SourceLocation> pointAt;
    bool undo = false;
    bool redo = false;
    bool toggleEditor = false;
    bool showEditor = false;
    bool togglePanel = false;
    bool toggleTimeline = false;
    bool toggleFullscreen = false;
    bool leaveFullscreen = false;
    bool quit = false;
};

template <typename Member, typename Given>
Command changeOfSetting(const State& state, Member Settings::*setting, const Given& value) {
    command::ChangeSettings change{state.settings};
    change.settings.*setting = value;
    return change;
}

}  // namespace raytoy::ui
