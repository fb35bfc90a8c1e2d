#include "ui/panel/control_row.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "ui/widgets/direction_ball.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

NumberScale scaleOf(const Control& control) {
    const glsl::Annotation& annotation = control.annotation;
    return {control.type.scalar, annotation.range, annotation.step, annotation.logarithmic};
}

/// A line of fields, for every `stride`th number.
bool editNumbers(std::span<double> numbers, const NumberScale& scale, float width, size_t stride = 1) {
    const size_t count = (numbers.size() + stride - 1) / stride;
    const float gap = px(3);
    const float pitch = (width + gap) / static_cast<float>(count);
    const auto edge = [&](size_t field) { return std::round(pitch * static_cast<float>(field)); };
    bool changed = false;
    for (size_t field = 0; field < count; ++field) {
        if (field > 0) ImGui::SameLine(0, gap);
        ImGui::PushID(static_cast<int>(field));
        changed |= numberField("number", numbers[field * stride], scale, edge(field + 1) - edge(field) - gap);
        ImGui::PopID();
    }
    return changed;
}

/// A vector is one line. A matrix is laid out as on paper, though its numbers go column by column.
bool editGrid(const Control& control, Value& value, float width) {
    if (control.type.columns == 1) return editNumbers(value, scaleOf(control), width);
    bool changed = false;
    for (int row = 0; row < control.type.rows; ++row) {
        ImGui::PushID(row);
        changed |= editNumbers(std::span(value).subspan(static_cast<size_t>(row)), scaleOf(control), width,
                               static_cast<size_t>(control.type.rows));
        ImGui::PopID();
    }
    return changed;
}

bool editToggles(Value& value) {
    bool changed = false;
    for (size_t index = 0; index < value.size(); ++index) {
        if (index > 0) ImGui::SameLine();
        bool on = value[index] != 0;
        ImGui::PushID(static_cast<int>(index));
        changed |= ImGui::Checkbox("##on", &on);
        ImGui::PopID();
        value[index] = on ? 1 : 0;
    }
    return changed;
}

bool editEvent(Value& value) {
    if (!(value[0] != 0 ? primaryButton("Trigger") : button("Trigger"))) return false;
    value[0] = 1;
    return true;
}

bool editChoice(const Control& control, double& value, float width) {
    const auto& choices = control.annotation.choices;
    size_t chosen = 0;
    while (chosen < choices.size() && control.choiceValue(chosen) != value) ++chosen;
    ImGui::SetNextItemWidth(width);
    if (!beginChoice("choice", chosen < choices.size() ? choices[chosen] : scaleOf(control).format(value)))
        return false;
    const double before = value;
    for (size_t index = 0; index < choices.size(); ++index) {
        if (listRow(static_cast<int>(index), choices[index], index == chosen))
            value = control.choiceValue(index);
    }
    ImGui::EndPopup();
    return value != before;
}

bool editColor(const Control& control, Value& value, float width) {
    const float side = ImGui::GetFrameHeight();
    const auto part = [&](size_t index) { return static_cast<float>(value.at(index)); };
    const ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop;
    if (ImGui::ColorButton("##swatch", {part(0), part(1), part(2), 1}, flags)) ImGui::OpenPopup("picker");
    bool changed = false;
    if (beginMenu("picker")) {
        changed = colorPicker(std::span(value).first<3>());
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, px(3));
    return editNumbers(value, scaleOf(control), width - side - px(3)) || changed;
}

bool editDirection(const Control& control, Value& value, float width) {
    const bool aimed = directionButton(value);
    ImGui::SameLine(0, px(3));
    return editNumbers(value, scaleOf(control), width - ImGui::GetFrameHeight() - px(3)) || aimed;
}

bool editValue(const Control& control, Value& value, float width) {
    switch (control.kind) {
        case ControlKind::Number: return editGrid(control, value, width);
        case ControlKind::Toggle: return control.annotation.isEvent ? editEvent(value) : editToggles(value);
        case ControlKind::Choice: return editChoice(control, value.front(), width);
        case ControlKind::Color: return editColor(control, value, width);
        case ControlKind::Direction: return editDirection(control, value, width);
        case ControlKind::Camera: break;
    }
    fittedLabel("Drag or scroll the picture", width, color::dim);
    return false;
}

bool offerToTakeOver(Feed feed, float width) {
    const float buttonWidth = textWidth("Set") + 2 * ImGui::GetStyle().FramePadding.x;
    fittedLabel("follows " + std::string(feedName(feed)), width - buttonWidth - px(3), color::dim);
    ImGui::SameLine(0, px(3));
    return button("Set");
}

std::string explain(const Control& control) {
    if (control.kind == ControlKind::Camera) {
        return control.annotation.flat ? "On the picture: drag to pan, scroll to zoom."
                                       : "On the picture: drag to orbit, right-drag to pan, scroll to zoom.";
    }
    const std::string declaration = control.typeName() + " " + control.name;
    return control.annotation.tooltip.empty() ? declaration : control.annotation.tooltip + "\n" + declaration;
}

bool needsFullWidth(const Control& control, float widthBesideLabel) {
    if (control.kind == ControlKind::Camera || control.kind == ControlKind::Toggle) return false;
    const bool hasButton = control.kind == ControlKind::Color || control.kind == ControlKind::Direction;
    const float needed = px(50) * static_cast<float>(control.type.rows) + (hasButton ? px(27) : 0);
    return control.type.columns > 1 || needed > widthBesideLabel;
}

}  // namespace

bool followsItsFeed(const Control& control, const Values& values) {
    return control.guessedFeed && &control.valueIn(values) == &control.initial;
}

float inlineControlWidth(const Control& control) {
    if (control.annotation.isEvent) return px(64);
    if (control.kind == ControlKind::Toggle) return px(22) * static_cast<float>(control.type.rows);
    const bool hasButton = control.kind == ControlKind::Color || control.kind == ControlKind::Direction;
    return px(control.type.rows == 1 ? 104
                                     : 54 * static_cast<float>(control.type.rows) + (hasButton ? 21 : 0));
}

void drawInlineControl(const Control& control, const Values& values, float width, Commands& commands) {
    const Value& value = control.valueIn(values);
    Value edited = value;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(1)});
    ImGui::BeginGroup();
    if (editValue(control, edited, width) && edited != value)
        commands.emplace_back(command::SetValue{control.name, edited});
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    nameWidget(control.name);
    if (ImGui::IsItemHovered()) tooltip(explain(control));
}

void drawControlRow(const Control& control, const Values& values, float labelWidth, Commands& commands) {
    const Value& value = control.valueIn(values);
    const bool isFed = followsItsFeed(control, values);
    const std::string_view name = control.label();
    const ImVec2 spacing = ImGui::GetStyle().ItemSpacing;
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(2);
    const bool stacked =
        textWidth(name) > labelWidth || (!isFed && needsFullWidth(control, width - labelWidth - spacing.x));
    const bool isMatrix = !isFed && control.kind == ControlKind::Number && control.type.columns > 1;
    const int lines = (stacked ? 1 : 0) + (isMatrix ? control.type.rows : 1);
    const float overlap = stacked ? spacing.y : 0;
    const ImVec2 size = {
        width, ImGui::GetFrameHeightWithSpacing() * static_cast<float>(lines) - spacing.y - overlap};
    if (!ImGui::IsRectVisible(size)) return ImGui::Dummy(size);

    ImGui::PushID(control.name.c_str());
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    fittedLabel(name, stacked ? width : labelWidth);
    if (ImGui::IsItemHovered() && textWidth(name) <= width) tooltip(explain(control));
    const ImVec2 start =
        stacked ? offset(corner, 0, ImGui::GetFrameHeight()) : offset(corner, labelWidth + spacing.x, 0);
    ImGui::SetCursorScreenPos(start);
    Value edited = value;
    ImGui::BeginGroup();
    const float room = corner.x + width - start.x;
    if (isFed ? offerToTakeOver(*control.guessedFeed, room)
              : editValue(control, edited, room) && edited != value) {
        commands.emplace_back(command::SetValue{control.name, edited});
    }
    ImGui::EndGroup();
    nameWidget(name);
    if (ImGui::IsItemHovered()) tooltip(explain(control));
    if (control.guessedFeed ? !isFed : value != control.initial) {
        ImGui::SetCursorScreenPos({corner.x + width + px(2), start.y});
        if (iconButton("reset", Icon::Reset,
                       control.guessedFeed
                           ? "Follow " + std::string(feedName(*control.guessedFeed)) + " again"
                           : "Reset")) {
            commands.emplace_back(command::ResetValue{control.name});
        }
    }
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
    ImGui::PopID();
}

}  // namespace raytoy::ui
