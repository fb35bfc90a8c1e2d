#pragma once

#include <string>
#include <vector>

#include "ui/widgets/fonts.h"

namespace raytoy::ui {

/// Shows Markdown, wrapped to the window. It is laid out only when the text, the room or the fonts change.
class NotesView {
public:
    /// Leaves out a first heading that only repeats `title`.
    void draw(const std::string& notes, std::string_view title);

    struct Run {
        ImVec2 at;
        Font font = Font::Regular;
        ImU32 color = 0;
        std::string text;
    };
    struct Page {
        std::vector<Run> runs;
        /// The top and the bottom of each block of code.
        std::vector<ImVec2> fences;
        float height = 0;
    };

private:
    std::string notes_;
    float width_ = 0;
    int fontGeneration_ = -1;
    Page page_;
};

}  // namespace raytoy::ui
