#pragma once

#include "ui/widgets/area.h"

namespace raytoy::ui {

/// Where the parts of the window are. A part that is not shown has no width.
struct Layout {
    Box panel;
    Box picture;
    /// In a lesson, these two have places of their own.
    Box editor;
    Box inspector;
    /// Below all but the panel.
    Box timeline;
};

/// The notes are at the left. The code is below the picture, or beside it in a wide window.
Layout lessonLayout(ImVec2 window, float panelUnits, bool showsEditor);

}  // namespace raytoy::ui
