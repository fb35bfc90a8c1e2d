#include "ui/main_menu.h"

#include <fmt/format.h>

#include <algorithm>

#include "ui/shortcuts.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

namespace command = command;

void drawFileRows(const State& state, int& row, UiOutput& out) {
    constexpr size_t recentShown = 4;
    if (listRow(row++, "New…", false, "Ctrl+N")) out.dialog = DialogKind::New;
    if (listRow(row++, "Open…", false, "Ctrl+O")) out.dialog = DialogKind::Open;
    const std::vector<Path>& recent = state.settings.recent;
    for (size_t index = 0; index < std::min(recent.size(), recentShown); ++index) {
        const Path name = recent[index].parent_path().filename() / recent[index].filename();
        if (listRow(row++, "    " + toUtf8(name)))
            out.commands.emplace_back(command::Open{toUtf8(recent[index])});
    }
    if (listRow(row++, "Start page and samples")) out.commands.emplace_back(command::OpenStartPage{});
    if (listRow(row++, "Open the tutorial")) out.commands.emplace_back(command::Open{});
    if (listRow(row++, "Save", false, "Ctrl+S")) save(state, out);
    ImGui::BeginDisabled(!state.project);
    if (listRow(row++, "Edit a copy…")) out.dialog = DialogKind::EditCopy;
    if (listRow(row++, "Export…", false, "Ctrl+E")) out.dialog = DialogKind::Export;
    if (listRow(row++, "Export the shader…", false, "Ctrl+Shift+E")) out.dialog = DialogKind::Conversion;
    ImGui::EndDisabled();
}

void drawCompareRows(const State& state, int& row, Commands& commands) {
    ImGui::BeginDisabled(!state.previousStepSources);
    if (listRow(row++, "Compare with the previous step", state.comparison == Comparison::PreviousStep))
        commands.emplace_back(command::Compare{Comparison::PreviousStep});
    ImGui::EndDisabled();
    if (listRow(row++, "Compare with a snapshot of now", state.comparison == Comparison::Snapshot))
        commands.emplace_back(command::Compare{Comparison::Snapshot});
    if (state.comparison != Comparison::None && listRow(row++, "Stop comparing"))
        commands.emplace_back(command::Compare{});
}

void drawShapeRow(const State& state, Commands& commands) {
    constexpr std::pair<const char*, double> shapes[] = {
        {"Window", 0}, {"21:9", 21.0 / 9}, {"16:9", 16.0 / 9}, {"4:3", 4.0 / 3},
        {"Square", 1}, {"4:5", 4.0 / 5},   {"9:16", 9.0 / 16}};
    std::string shown = fmt::format("{:.3g}:1", state.pictureShape);
    for (const auto& [name, aspect] : shapes) {
        if (aspect == state.pictureShape) shown = name;
    }
    formLabel("Picture shape", px(120));
    if (!beginChoice("shape", shown)) return;
    int row = 0;
    for (const auto& [name, aspect] : shapes) {
        if (listRow(row++, name, aspect == state.pictureShape))
            commands.emplace_back(command::SetPictureShape{aspect});
    }
    ImGui::EndPopup();
}

void drawPictureRows(const State& state, Commands& commands) {
    drawShapeRow(state, commands);
    const auto percent = [](double scale) { return fmt::format("{:.0f}%", scale * 100); };
    formLabel("Render scale", px(120));
    if (beginChoice("scale", percent(state.renderScale))) {
        int row = 0;
        for (const double scale : {0.125, 0.25, 0.5, 0.75, 1.0, 2.0}) {
            if (listRow(row++, percent(scale), scale == state.renderScale))
                commands.emplace_back(command::SetRenderScale{scale});
        }
        ImGui::EndPopup();
    }
    bool autoScale = state.settings.autoScale;
    if (checkbox("Lower it while a slow shader plays", autoScale))
        commands.push_back(changeOfSetting(state, &Settings::autoScale, autoScale));
    tooltip(
        "Aims at 30 frames a second. A paused picture, a saved one and buffers that feed back keep their "
        "size.");
    const auto samplesName = [](int samples) {
        return samples == 1 ? "Off" : fmt::format("{} samples", samples);
    };
    formLabel("Refine when still", px(120));
    if (beginChoice("refine", samplesName(state.refineSamples))) {
        for (const int samples : {1, 4, 16, 64, 256}) {
            if (listRow(samples, samplesName(samples), samples == state.refineSamples))
                commands.emplace_back(command::SetRefinement{samples});
        }
        ImGui::EndPopup();
    }
    bool fixed = state.fixedStep;
    if (checkbox("Fixed step of 1/60 s", fixed)) commands.emplace_back(command::SetFixedStep{fixed});
    tooltip(
        "Each frame adds 1/60 s, as in an export, so a slow shader plays in slow motion. Otherwise time "
        "follows the clock.");
    bool include = state.settings.includeSource;
    if (checkbox("Include the source in PNGs", include))
        commands.push_back(changeOfSetting(state, &Settings::includeSource, include));
}

}  // namespace

void drawMainMenu(const State& state, UiOutput& out) {
    if (iconButton("menu", Icon::Menu, "Menu")) ImGui::OpenPopup("main");
    if (!ImGui::IsPopupOpen("main")) return;
    ImGui::SetNextWindowPos(ImGui::GetItemRectMax(), ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({px(276), 0}, {px(276), ImGui::GetIO().DisplaySize.y - px(44)});
    if (!beginMenu("main")) return;
    int row = 0;
    drawFileRows(state, row, out);
    ImGui::Separator();
    drawCompareRows(state, row, out.commands);
    ImGui::Separator();
    drawPictureRows(state, out.commands);
    ImGui::Separator();
    if (listRow(row++, "Devices: microphone, MIDI, OSC…")) out.dialog = DialogKind::Devices;
    if (listRow(row++, "Choose the editor…")) out.dialog = DialogKind::Editor;
    if (listRow(row++, "Full screen", false, "F11")) out.toggleFullscreen = true;
    if (listRow(row++, "Keys and gestures", false, "F1")) out.dialog = DialogKind::Help;
    ImGui::EndPopup();
}

}  // namespace raytoy::ui
