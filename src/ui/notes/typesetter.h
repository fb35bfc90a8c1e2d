#pragma once

#include "project/control.h"
#include "ui/notes/figure.h"
#include "ui/widgets/area.h"
#include "ui/widgets/fonts.h"

namespace raytoy::ui {

/// Markdown as it is laid out, in pixels from its top left.
struct Page {
    struct Run {
        ImVec2 at;
        Font font = Font::Regular;
        ImU32 color = 0;
        std::string text;
        /// All of the piece of code that the run is a part of; empty for other text.
        std::string code;
    };
    struct ControlSlot {
        Box box;
        std::string name;
    };

    std::vector<Run> runs;
    /// The top and the bottom of each block of code, formula and drawing.
    std::vector<ImVec2> fences;
    Figure figures;
    std::vector<ControlSlot> controls;
    float height = 0;
};

/// A link to `#control` whose text is a control's name is followed by room for that control.
Page typeset(const std::string& notes, std::string_view title, const Controls& controls, float width);

}  // namespace raytoy::ui
