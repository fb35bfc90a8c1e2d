#include "ui/widgets/number_field.h"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "base/stopwatch.h"
#include "ui/frame_request.h"
#include "ui/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// Only one field is dragged at a time.
struct FieldDrag {
    double start = 0;
    bool moved = false;
};
FieldDrag fieldDrag;

struct FieldEdit {
    ImGuiID id = 0;
    /// What the field held when typing began; nothing until it is first drawn.
    std::optional<std::string> original;
    std::string text;
    bool focused = false;
    /// Frames since it was last drawn with the focus, or since typing was asked for.
    int idleFrames = 0;
};
FieldEdit fieldEdit;
/// The edit that Tab has ended. Its field takes the number when it is next drawn.
FieldEdit endedEdit;

/// The fields of this frame and the last one, in the order of drawing, each with its window's draw list.
using FieldOrder = std::vector<std::pair<ImGuiID, const ImDrawList*>>;
FieldOrder fieldsSoFar;
FieldOrder fieldsOfLastFrame;

/// A message outlives its field, because the click that ends an edit may close the dialog too.
struct FieldMessage {
    std::string text;
    ImVec2 fieldCorner;
    Stopwatch age;
};
std::optional<FieldMessage> fieldMessage;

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

void takeTypedNumber(const FieldEdit& edit, const NumberScale& scale, ImVec2 corner, double& value) {
    const std::string_view text = trim(edit.text);
    if (!edit.original || text == *edit.original || text.empty()) return;
    const std::optional<double> typed = parseNumber(text);
    if (typed) value = scale.representable(*typed);
    if (typed == value) return;
    const std::string shown = fitted(text, px(120));
    fieldMessage = {typed ? fmt::format("{} is not allowed here, so it is set to {:.10g}", shown, value)
                          : fmt::format("\"{}\" is not a number", shown),
                    corner};
}

/// A double-click would otherwise select only the digits on one side of the point.
int selectAllOnDoubleClick(ImGuiInputTextCallbackData* data) {
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) data->SelectAll();
    return 0;
}

void typeInField(double& value, const NumberScale& scale, Box box) {
    if (!fieldEdit.original) {
        fieldEdit.original = fieldEdit.text = fmt::format("{:.10g}", value);
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(box.size.x);
    ImGui::InputText("##typed", &fieldEdit.text,
                     ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackAlways,
                     selectAllOnDoubleClick);
    if (ImGui::IsItemActive()) {
        fieldEdit.focused = true;
        fieldEdit.idleFrames = 0;
    } else if (fieldEdit.focused) {
        if (!compat::keyPressed(ImGuiKey_Escape)) takeTypedNumber(fieldEdit, scale, box.corner, value);
        fieldEdit = {};
    }
}

/// Returns whether the user asked to type.
bool dragField(double& value, const NumberScale& scale, Box box, OnClick onClick) {
    ImGui::InvisibleButton("field", box.size);
    if (ImGui::IsItemActivated()) fieldDrag = {value, onClick == OnClick::Jump && !ImGui::GetIO().KeyCtrl};
    if (ImGui::IsItemActive()) {
        fieldDrag.moved |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
        if (fieldDrag.moved) {
            value = scale.range ? scale.valueAt((ImGui::GetMousePos().x - box.corner.x) / box.size.x)
                                : scale.dragged(fieldDrag.start, draggedUnits());
        }
    }
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    return (ImGui::IsItemDeactivated() && !fieldDrag.moved) ||
           (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right));
}

void drawFieldMessage() {
    constexpr double secondsShown = 4;
    if (fieldMessage && fieldMessage->age.seconds() > secondsShown) fieldMessage.reset();
    if (!fieldMessage) return;
    requestFrameIn(secondsShown - fieldMessage->age.seconds());
    const ImVec2 size = {textWidth(fieldMessage->text) + px(16), ImGui::GetFrameHeight()};
    // Above the field, so that the next ones stay in sight.
    const Box box = {
        {std::max(0.F, std::min(fieldMessage->fieldCorner.x, ImGui::GetIO().DisplaySize.x - size.x)),
         std::max(0.F, fieldMessage->fieldCorner.y - size.y - px(2))},
        size};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(box.corner, box.end(), color::warning, px(4));
    list.AddText(offset(box.corner, px(8), ImGui::GetStyle().FramePadding.y), color::backdrop,
                 fieldMessage->text.c_str());
    nameWidget(fieldMessage->text, box);
}

}  // namespace

bool numberField(const char* id, double& value, const NumberScale& scale, float width, std::string_view shown,
                 OnClick onClick) {
    const double before = value;
    const Box box = {ImGui::GetCursorScreenPos(), {std::max(width, 1.F), ImGui::GetFrameHeight()}};
    ImGui::PushID(id);
    const ImGuiID field = ImGui::GetID("field");
    fieldsSoFar.emplace_back(field, ImGui::GetWindowDrawList());
    if (endedEdit.id == field) takeTypedNumber(endedEdit, scale, box.corner, value);
    if (fieldEdit.id == field) {
        typeInField(value, scale, box);
    } else {
        if (dragField(value, scale, box, onClick)) fieldEdit = {field};
        drawField(box.corner, box.size, value, scale,
                  shown.empty() ? scale.format(value) : std::string(shown));
    }
    nameWidget(id);
    ImGui::PopID();
    return value != before;
}

void resetNumberFields() {
    fieldEdit = {};
    fieldMessage.reset();
}

bool isTypingNumber() {
    return fieldEdit.id != 0;
}

bool numberFieldAwaitsFocus() {
    return isTypingNumber() && !fieldEdit.focused;
}

void tabToNextNumberField(bool backwards) {
    endedEdit = std::exchange(fieldEdit, {});
    FieldOrder order = fieldsOfLastFrame;
    if (backwards) std::reverse(order.begin(), order.end());
    const auto current = std::ranges::find(order, endedEdit.id, &FieldOrder::value_type::first);
    if (current == order.end()) return;
    std::rotate(order.begin(), current, order.end());
    const auto next = std::find_if(order.begin() + 1, order.end(),
                                   [&](const auto& each) { return each.second == order.front().second; });
    if (next != order.end()) fieldEdit = {next->first};
}

void finishNumberFields() {
    constexpr int mostIdleFrames = 4;
    fieldsOfLastFrame = std::exchange(fieldsSoFar, {});
    endedEdit = {};
    // The field has gone, for example because a reload removed its control.
    if (isTypingNumber() && ++fieldEdit.idleFrames > mostIdleFrames) fieldEdit = {};
    if (numberFieldAwaitsFocus() || fieldEdit.idleFrames > 1) requestFrameIn(0);
    drawFieldMessage();
}

double draggedUnits() {
    const double units = std::round(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(2)).x * 100 / px(100));
    return ImGui::GetIO().KeyShift ? units / 10 : units;
}

}  // namespace raytoy::ui
