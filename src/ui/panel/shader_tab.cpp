#include "ui/panel/shader_tab.h"

#include <algorithm>

#include "ui/panel/control_row.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// As wide as the longest name that leaves its control enough room.
float labelColumnWidth(const Controls& controls) {
    const float widest = ImGui::GetContentRegionAvail().x * 0.42F;
    float width = px(64);
    for (const Control& control : controls) {
        const float own = textWidth(control.label());
        if (own <= widest) width = std::max(width, own);
    }
    return width + px(2);
}

}  // namespace

void ShaderTab::draw(const State& state, UiOutput& out) {
    Commands& commands = out.commands;
    if (shader_ != state.path) ImGui::SetScrollY(0);
    shader_ = state.path;
    if (!state.controls.empty()) {
        if (state.lesson.empty() || !state.presets.empty()) presets_.draw(state, commands);
        ImGui::Spacing();
        const float labelWidth = labelColumnWidth(state.controls);
        const Values values = state.keyedValues();
        for (const Control& control : state.controls) {
            drawControlRow(control, values, labelWidth, commands);
        }
    } else if (state.project && (state.notes.empty() || !state.lesson.empty())) {
        paragraph("Each uniform that the shader declares gets a control here. For example:", color::dim);
        notes_.draw("```\nuniform float gain; // @range 0 2\n```", state, commands);
    }
    if (state.notes.empty() || !state.lesson.empty()) return;
    if (!state.controls.empty()) sectionTitle("Notes");
    if (const auto place = notes_.draw(state.notes, state, commands)) out.pointAt = place;
}

}  // namespace raytoy::ui
