#include "ui/widgets/tab_row.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {

std::optional<size_t> tabRow(std::span<const char* const> names, size_t current, float room,
                             std::optional<size_t> marked) {
    const auto count = static_cast<float>(names.size());
    // In a narrow row, the short names give room to the long ones.
    const bool isNarrow = room < px(55) * count;
    float spare = room;
    for (const char* name : names) spare -= textWidth(name);
    std::optional<size_t> clicked;
    for (size_t index = 0; index < names.size(); ++index) {
        const char* name = names[index];
        const ImVec2 size = {
            std::max(1.F, std::floor(isNarrow ? textWidth(name) + spare / count : room / count)), px(30)};
        if (index > 0) ImGui::SameLine(0, 0);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton(name, size)) clicked = index;
        nameWidget(name);
        drawText(offset(corner, std::floor((size.x - textWidth(name)) / 2), px(6)),
                 index == current || ImGui::IsItemHovered() ? color::bright : color::dim, name);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (index == marked)
            list.AddCircleFilled(offset(corner, (size.x + textWidth(name)) / 2 + px(2), px(6)), px(3),
                                 color::warning);
        if (index == current)
            list.AddRectFilled(offset(corner, px(4), size.y - px(2)), offset(corner, size.x - px(4), size.y),
                               color::accent);
    }
    return clicked;
}

}  // namespace raytoy::ui
