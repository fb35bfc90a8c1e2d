#include "ui/dialogs/dialog.h"

#include <algorithm>

#include "ui/imgui_compat.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

bool beginDialog(const char* id, std::string_view title, float width) {
    if (!ImGui::IsPopupOpen(id)) return false;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    width = std::min(width, display.x - px(16));
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y - px(16)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(16), px(14)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1));
    ImGui::PushStyleColor(ImGuiCol_PopupBg, color::panel);
    ImGui::PushStyleColor(ImGuiCol_Border, color::faint);
    const bool open = ImGui::BeginPopupModal(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(3);
    if (!open) return false;

    {
        const FontScope font(Font::Heading);
        fittedLabel(title, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeightWithSpacing(),
                    color::bright);
    }
    ImGui::SameLine(0, px(9));
    const bool escapeIsTaken = isTypingNumber() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    if (iconButton("close", Icon::Close, "Close (Esc)") ||
        (!escapeIsTaken && compat::keyPressed(ImGuiKey_Escape))) {
        ImGui::CloseCurrentPopup();
    }
    return true;
}

bool dialogButtons(const char* action, bool enabled) {
    ImGui::Spacing();
    const ImGuiStyle& style = ImGui::GetStyle();
    const float width =
        textWidth("Cancel") + textWidth(action) + 4 * style.FramePadding.x + style.ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width - 1);
    if (button("Cancel")) ImGui::CloseCurrentPopup();
    ImGui::SameLine();
    ImGui::BeginDisabled(!enabled);
    const bool pressed = primaryButton(action);
    ImGui::EndDisabled();
    return pressed;
}

}  // namespace raytoy::ui
