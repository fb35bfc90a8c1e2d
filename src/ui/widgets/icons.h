#pragma once

#include <imgui.h>

namespace raytoy::ui {

enum class Icon {
    Play,
    Pause,
    Rewind,
    Previous,
    Next,
    Down,
    Menu,
    Camera,
    Reset,
    Loop,
    Close,
    Plus,
    Folder,
    File,
    Target,
    StepBack,
    StepOn,
    Key,
    FilledKey,
    Timeline,
    Speaker,
    Muted,
};

/// Draws into the current window, about 14 units wide. Icons are shapes, so they are sharp at any scale.
void drawIcon(Icon icon, ImVec2 centre, ImU32 color);

}  // namespace raytoy::ui
