#pragma once

#include <imgui.h>

#include <string_view>

namespace raytoy::ui {

/// The cells of the present font, which must be of fixed width, from `origin` on the screen.
struct TextGrid {
    explicit TextGrid(ImVec2 topLeft = {});

    ImVec2 cornerOf(size_t column, size_t line) const;
    /// Draws `text` from `column` on, as far as the window reaches, and returns the column after it.
    size_t draw(std::string_view text, size_t column, size_t line, ImU32 color) const;
    /// Fills the cells from column `begin` up to `end`.
    void fill(size_t begin, size_t end, size_t line, ImU32 color) const;
    void drawCursor(size_t column, size_t line) const;

    ImVec2 origin;
    ImVec2 cell;
};

}  // namespace raytoy::ui
