#include "ui/setup/setup_rows.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {

void setupLabel(std::string_view text, float indent) {
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
    fittedLabel(text, std::floor(width * 0.34F) - indent, indent > 0 ? color::dim : color::text);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(
        std::max(px(20), ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(2)));
}

bool undoButton(bool chosen) {
    if (!chosen) return false;
    ImGui::SameLine(0, px(2));
    return iconButton("undo", Icon::Reset, "Go back to the automatic choice");
}

bool removableRow(std::string_view text, std::string_view detail) {
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(2);
    if (detail.empty()) {
        fittedLabel(text, width);
    } else {
        setupLabel(text);
        fittedLabel(detail, ImGui::CalcItemWidth(), color::dim);
    }
    ImGui::SameLine(0, px(2));
    return iconButton("remove", Icon::Close, "Remove. No file is deleted.");
}

std::optional<size_t> pickFrom(const char* id, std::string_view shown, const std::vector<std::string>& rows) {
    if (!beginChoice(id, shown)) return std::nullopt;
    std::optional<size_t> picked;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (listRow(static_cast<int>(index), rows[index], rows[index] == shown)) picked = index;
    }
    ImGui::EndPopup();
    return picked;
}

std::string nameNearShader(const State& state, const Path& path) {
    // This asks for the working directory's name, and reads nothing from the disk.
    std::error_code ignored;
    return toUtf8(
        std::filesystem::absolute(path, ignored).lexically_normal().lexically_proximate(state.folder));
}

}  // namespace raytoy::ui
