#include "ui/panel/preset_bar.h"

#include <algorithm>
#include <utility>

#include "ui/dialogs/dialog.h"
#include "ui/panel/control_row.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

bool looksTheSame(const State& state, const Values& values) {
    return std::all_of(state.controls.begin(), state.controls.end(), [&](const Control& control) {
        return control.valueIn(state.values) == control.valueIn(values) &&
               followsItsFeed(control, state.values) == followsItsFeed(control, values);
    });
}

}  // namespace

void PresetBar::draw(const State& state, Commands& commands) {
    if (shader_ != state.path) chosen_.clear();
    shader_ = state.path;
    followValues(state);
    const float buttonWidth = ImGui::GetFrameHeight() + px(2);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 3 * buttonWidth);
    if (beginChoice("presets", caption(state))) {
        int row = 0;
        if (listRow(row++, "Defaults")) {
            chosen_.clear();
            commands.emplace_back(command::ResetValue{});
        }
        for (const auto& [name, values] : state.presets) {
            if (!listRow(row++, name, name == chosen_)) continue;
            chosen_ = name;
            commands.emplace_back(command::ApplyPreset{name});
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, px(2));
    if (iconButton("save", Icon::Plus, "Save these values as a preset")) {
        typed_ = chosen_;
        askingToReplace_ = false;
        ImGui::OpenPopup("save");
    }
    ImGui::SameLine(0, px(2));
    if (iconButton("delete", Icon::Close, "Delete this preset", state.presets.contains(chosen_))) {
        ImGui::OpenPopup("delete");
    }
    ImGui::SameLine(0, px(2));
    if (iconButton("reset all", Icon::Reset, "Reset all controls", !looksTheSame(state, {}))) {
        chosen_.clear();
        commands.emplace_back(command::ResetValue{});
    }
    drawSaveDialog(state, commands);
    drawDeleteDialog(commands);
}

void PresetBar::followValues(const State& state) {
    const auto chosen = state.presets.find(chosen_);
    // A name that is not in the state yet belongs to a preset that is being saved.
    if (chosen == state.presets.end() && !chosen_.empty()) return;
    if (looksTheSame(state, chosen_.empty() ? Values{} : chosen->second)) return;
    const auto match = std::ranges::find_if(
        state.presets, [&](const auto& preset) { return looksTheSame(state, preset.second); });
    if (match != state.presets.end()) chosen_ = match->first;
}

std::string PresetBar::caption(const State& state) const {
    const auto preset = state.presets.find(chosen_);
    if (preset == state.presets.end())
        return looksTheSame(state, {}) ? "Preset: defaults" : "Preset: unsaved";
    return "Preset: " + chosen_ + (looksTheSame(state, preset->second) ? "" : " (changed)");
}

void PresetBar::drawSaveDialog(const State& state, Commands& commands) {
    if (!beginDialog("save", "Save a preset", px(320))) return;
    const std::string name(trim(typed_));
    bool save = false;
    if (askingToReplace_) {
        paragraph("There is a preset called \"" + name + "\". Replace it?");
        save = dialogButtons("Replace");
    } else {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        const bool entered = textField("##name", typed_, "Name");
        paragraph("It goes into raytoy.json, beside the shader.", color::dim);
        const bool asked = (dialogButtons("Save", !name.empty()) || entered) && !name.empty();
        askingToReplace_ = asked && state.presets.contains(name);
        save = asked && !askingToReplace_;
    }
    if (save) {
        chosen_ = name;
        commands.emplace_back(command::SavePreset{name});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void PresetBar::drawDeleteDialog(Commands& commands) {
    if (!beginDialog("delete", "Delete a preset", px(320))) return;
    paragraph("Delete \"" + chosen_ + "\"? This cannot be undone.");
    if (dialogButtons("Delete")) {
        commands.emplace_back(command::DeletePreset{std::exchange(chosen_, {})});
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace raytoy::ui
