#pragma once

#include "glsl/line_diff.h"
#include "ui/source/line_notes.h"
#include "ui/source/text_grid.h"

namespace raytoy::ui {

/// What the pointer is on in the text.
struct TextSpot {
    /// The nearest place between two characters.
    size_t offset = 0;
    /// Into the buffer's tokens.
    std::optional<size_t> token;
    bool isInGutter = false;
};

/// Draws a buffer with its line numbers, colours, selection and notes, and scrolls it.
class TextView {
public:
    struct Look {
        const LineNotes& notes;
        const glsl::LineDiff* diff = nullptr;
        /// Where the matches of a search start, and how long each is.
        const std::vector<size_t>& matches;
        size_t matchLength = 0;
        bool hasFocus = false;
        /// Each line gets a dark ground of its own, for reading over the picture.
        bool overPicture = false;
    };

    /// Begins a child window of this height, in the present font. The text is then ImGui's last item. Call
    /// ImGui::EndChild.
    void begin(OpenFile& file, float height);
    void draw(const OpenFile& file, const Look& look) const;
    /// Has the next `begin` scroll the cursor into sight; to the middle if it is far away.
    void revealCursor() { reveals_ = true; }

    /// Has the next `begin` show this line near the top.
    void scrollTo(OpenFile& file, size_t line) {
        file.scroll.y = static_cast<float>(line - std::min<size_t>(line, 1));
        scrolled_ = nullptr;
    }

    TextSpot spotAt(const OpenFile& file, ImVec2 point) const;
    /// The top left of the cell at `offset`, on the screen.
    ImVec2 cornerOf(const OpenFile& file, size_t offset) const;
    float lineHeight() const { return grid_ ? grid_->cell.y : 1; }
    /// The first line in sight, from 0, and how many there is room for.
    size_t firstLine() const { return firstLine_; }
    int pageLines() const { return std::max(1, static_cast<int>(room_.y)); }

private:
    void scrollToCursor(OpenFile& file) const;
    void drawGround(const OpenFile& file, size_t line, const Look& look) const;
    size_t drawCode(const OpenFile& file, size_t line) const;
    void drawNote(const OpenFile& file, size_t line, size_t columns, const LineNote& note) const;

    std::optional<TextGrid> grid_;
    /// In cells.
    size_t gutter_ = 0;
    ImVec2 room_ = {80, 24};
    size_t firstLine_ = 0;
    bool reveals_ = false;
    /// What the child window's own scroll belongs to.
    const OpenFile* scrolled_ = nullptr;
    ImGuiID window_ = 0;
    /// The buffer and the revision that `widest_` was measured for.
    std::pair<const OpenFile*, int> measured_;
    size_t widest_ = 0;
};

}  // namespace raytoy::ui
