#include "ui/source/text_grid.h"

#include <cmath>

#include "base/utf8.h"
#include "editing/motion.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

TextGrid::TextGrid(ImVec2 topLeft)
    : origin(topLeft),
      cell(std::round(textWidth("0000000000") / 10), std::round(ImGui::GetFontSize() * 1.19F)) {}

ImVec2 TextGrid::cornerOf(size_t column, size_t line) const {
    return offset(origin, static_cast<float>(column) * cell.x, static_cast<float>(line) * cell.y);
}

size_t TextGrid::draw(std::string_view text, size_t column, size_t line, ImU32 color) const {
    const float left = ImGui::GetWindowPos().x - 2 * cell.x;
    const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
    const float inset = std::floor((cell.y - ImGui::GetFontSize()) / 2);
    for (size_t at = 0; at < text.size();) {
        const Character character = characterAt(text, at);
        const ImVec2 corner = offset(cornerOf(column, line), 0, inset);
        if (corner.x > right) break;
        const bool isShown = character.code >= ' ' && character.code != replacementCharacter;
        if (corner.x > left && character.code != ' ' && character.code != '\t')
            drawText(corner, color, isShown ? text.substr(at, character.bytes) : "\uFFFD");
        column += editing::cellsOf(character.code, column);
        at += character.bytes;
    }
    return column;
}

void TextGrid::fill(size_t begin, size_t end, size_t line, ImU32 color) const {
    ImGui::GetWindowDrawList()->AddRectFilled(cornerOf(begin, line), cornerOf(end, line + 1), color);
}

void TextGrid::drawCursor(size_t column, size_t line) const {
    // It does not blink, so that an idle editor draws no frames.
    ImGui::GetWindowDrawList()->AddRectFilled(offset(cornerOf(column, line), -px(1), 0),
                                              offset(cornerOf(column, line + 1), px(1), 0), color::bright);
}

}  // namespace raytoy::ui
