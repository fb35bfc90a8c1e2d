#include "ui/timeline/timeline_bar.h"

#include <fmt/format.h>

#include <algorithm>

#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawSpeedChoice(double& speed) {
    ImGui::SetNextItemWidth(px(74));
    const bool isOpen = beginChoice("speed", fmt::format("{:g}×", speed));
    if (!isOpen) return tooltip("The speed in the window. An export always runs at 1×.");
    int row = 0;
    for (const double each : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        if (listRow(row++, fmt::format("{:g}×", each), each == speed)) speed = each;
    }
    ImGui::EndPopup();
}

void drawTurntableButton(const State& state, Animation& animation, Commands& commands) {
    const auto camera = std::ranges::find(state.controls, ControlKind::Camera, &Control::kind);
    const bool canTurn = camera != state.controls.end() && !camera->annotation.flat;
    ImGui::BeginDisabled(!canTurn);
    const bool pressed = button("Turntable");
    ImGui::EndDisabled();
    tooltip(canTurn ? "Turns the camera once round the scene in each loop."
                    : "This shader has no camera that orbits.");
    if (!pressed) return;
    const TimeRange loop = *(animation.loop = animation.loop.value_or(TimeRange{0, 8}));
    const Value start = camera->valueIn(state.keyedValues());
    Value end = start;
    end[0] += 360;
    animation.edit(*camera).keys = {{loop.begin, start}, {loop.end, end}};
    commands.emplace_back(command::SetPaused{false});
    commands.emplace_back(command::Seek{loop.begin});
}

void drawTrackChoice(const State& state, float width, UiOutput& out) {
    ImGui::SetNextItemWidth(width);
    const Path& track = state.wiring.audio;
    if (!beginChoice("track", state.microphone ? "Microphone"
                              : track.empty()  ? "No track"
                                               : toUtf8(track.filename())))
        return;
    if (listRow(0, "Sound file…")) out.dialog = DialogKind::Track;
    if (listRow(1, "Microphone…")) out.dialog = DialogKind::Devices;
    if (listRow(2, "No track")) {
        Wiring wiring = state.wiring;
        wiring.audio.clear();
        out.commands.emplace_back(command::SetWiring{std::move(wiring)});
        out.commands.emplace_back(command::SetMicrophone{});
    }
    ImGui::EndPopup();
}

void drawVolume(const State& state, Commands& commands) {
    const bool isMuted = state.settings.muted;
    if (iconButton("mute", isMuted || !state.soundFault.empty() ? Icon::Muted : Icon::Speaker,
                   !state.soundFault.empty() ? "Nothing can be heard: " + state.soundFault
                   : isMuted                 ? "Unmute (Ctrl+M)"
                                             : "Mute (Ctrl+M)"))
        commands.push_back(changeOfSetting(state, &Settings::muted, !isMuted));
    ImGui::SameLine(0, px(2));
    double percent = std::round(state.settings.volume * 100);
    if (numberField("volume", percent, {.range = {{0, 100}}, .step = 1, .bounds = {{0, 100}}}, px(64),
                    fmt::format("{:.0f}%", percent), OnClick::Jump))
        commands.push_back(changeOfSetting(state, &Settings::volume, percent / 100));
}

}  // namespace

void drawTimelineBar(const State& state, Animation& animation, UiOutput& out) {
    Commands& commands = out.commands;
    if (iconButton("frame back", Icon::StepBack, "One frame back (comma)"))
        commands.emplace_back(command::StepFrame{-1});
    ImGui::SameLine(0, 0);
    if (iconButton("frame on", Icon::StepOn, "One frame on (full stop)"))
        commands.emplace_back(command::StepFrame{1});
    ImGui::SameLine(0, px(6));
    drawSpeedChoice(animation.speed);
    ImGui::SameLine(0, px(6));
    drawTurntableButton(state, animation, commands);
    ImGui::SameLine(0, px(6));
    const float side = ImGui::GetFrameHeight();
    const float atRight = 2 * side + textWidth("Save") + 2 * ImGui::GetStyle().FramePadding.x + px(8);
    drawTrackChoice(
        state, std::clamp(ImGui::GetContentRegionAvail().x - atRight - side - px(78), px(40), px(200)), out);
    ImGui::SameLine(0, px(6));
    drawVolume(state, commands);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.F, ImGui::GetContentRegionAvail().x - atRight));
    if (iconButton("undo timeline", Icon::Reset, "Undo the last change to the timeline",
                   state.canUndoAnimation))
        commands.emplace_back(command::UndoAnimation{});
    ImGui::SameLine(0, px(4));
    // The track is part of the setup, so that is saved with it.
    const bool savesTrack = state.wiringUnsaved && !state.wiring.audio.empty();
    ImGui::BeginDisabled(!state.animationUnsaved && !savesTrack);
    if (state.animationUnsaved || savesTrack ? primaryButton("Save") : button("Save")) {
        commands.emplace_back(command::SaveAnimation{});
        if (savesTrack) commands.emplace_back(command::SaveWiring{});
    }
    ImGui::EndDisabled();
    nameWidget("save timeline");
    tooltip("Keeps the keyframes, the loop and the track in the folder's raytoy.json.");
    ImGui::SameLine(0, px(4));
    if (iconButton("hide timeline", Icon::Close, "Hide the timeline (Ctrl+T)")) out.toggleTimeline = true;
}

}  // namespace raytoy::ui
