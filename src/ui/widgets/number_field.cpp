#include "ui/widgets/number_field.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// Only one field is held or typed into at a time.
struct FieldInHand {
    ImGuiID id = 0;
    double start = 0;
    bool typing = false;
    std::string text;
};
FieldInHand fieldInHand;

void drawField(ImVec2 corner, ImVec2 size, double value, const NumberScale& scale, std::string_view text) {
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImVec2 end = offset(corner, size.x, size.y);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, end, ImGui::GetColorU32(lit ? color::hovered : color::field), px(4));
    if (scale.range) {
        const float filled = std::round(size.x * static_cast<float>(scale.fractionOf(value)));
        list.PushClipRect(corner, offset(corner, filled, size.y), true);
        list.AddRectFilled(corner, end, ImGui::GetColorU32(lit ? color::accentHovered : color::accentFill),
                           px(4));
        list.PopClipRect();
    }
    const std::string shown = fitted(text, size.x - px(4));
    drawText(offset(corner, std::floor((size.x - textWidth(shown)) / 2), ImGui::GetStyle().FramePadding.y),
             color::text, shown);
}

std::optional<double> typedNumber(ImVec2 corner, float width) {
    if (!ImGui::IsPopupOpen("type")) return std::nullopt;
    ImGui::SetNextWindowPos(offset(corner, -px(2), -px(2)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(2), px(2)});
    const bool open = beginMenu("type");
    ImGui::PopStyleVar();
    if (!open) return std::nullopt;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(std::max(width, px(90)));
    const bool entered = textField("##number", fieldInHand.text);
    if (entered) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return entered ? parseNumber(trim(fieldInHand.text)) : std::nullopt;
}

}  // namespace

bool numberField(const char* id, double& value, const NumberScale& scale, float width,
                 std::string_view shown) {
    const double before = value;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = {std::max(width, 1.F), ImGui::GetFrameHeight()};
    ImGui::PushID(id);
    ImGui::InvisibleButton("field", size);
    if (ImGui::IsItemActivated()) {
        const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        // The first of the two clicks has moved the slider.
        if (twice && fieldInHand.id == ImGui::GetID("field")) value = fieldInHand.start;
        fieldInHand = {ImGui::GetID("field"), value, twice || ImGui::GetIO().KeyCtrl};
    }
    if (ImGui::IsItemActive() && !fieldInHand.typing) {
        value = scale.range ? scale.valueAt((ImGui::GetMousePos().x - corner.x) / size.x)
                            : scale.dragged(fieldInHand.start, draggedUnits());
    }
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const bool rightClicked = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (rightClicked || (ImGui::IsItemDeactivated() && fieldInHand.typing)) {
        fieldInHand = {0, value, false, fmt::format("{:.10g}", value)};
        ImGui::OpenPopup("type");
    }
    drawField(corner, size, value, scale, shown.empty() ? scale.format(value) : std::string(shown));
    if (const auto typed = typedNumber(corner, size.x)) value = scale.representable(*typed);
    ImGui::PopID();
    return value != before;
}

double draggedUnits() {
    const double units = std::round(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(2)).x * 100 / px(100));
    return ImGui::GetIO().KeyShift ? units / 10 : units;
}

}  // namespace raytoy::ui
