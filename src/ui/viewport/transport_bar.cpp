#include "ui/viewport/transport_bar.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

namespace command = command;

std::string statusOf(const State& state) {
    if (state.picture.id == 0) return {};
    std::string status = fmt::format("{} × {}", state.shown.size.width, state.shown.size.height);
    if (state.autoScale < 1) status += fmt::format(", playing at {:.0f}%", state.autoScale * 100);
    if (state.frameSeconds >= 1) {
        status += fmt::format("  ·  {:.1f} s a frame", state.frameSeconds);
    } else if (state.frameSeconds > 0) {
        status += fmt::format("  ·  {:.1f} ms a frame", state.frameSeconds * 1000);
    }
    if (state.frameDone < 1) return status + fmt::format("  ·  {:.0f}%", state.frameDone * 100);
    if (state.samplesShown > 1) status += fmt::format("  ·  {} samples", state.samplesShown);
    return status;
}

void drawExportProgress(const ExportStatus& status, Commands& commands) {
    const std::string left =
        status.done > 0 && status.seconds > 1
            ? fmt::format("{:.0f} s left", status.seconds * (1 - status.done) / status.done)
            : "Exporting";
    fittedLabel(left, px(72));
    ImGui::SameLine();
    progressBar(status.done, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(6));
    ImGui::SameLine(0, px(6));
    if (iconButton("cancel", Icon::Close, "Cancel the export"))
        commands.emplace_back(command::CancelExport{});
}

void drawLoopRange(TimeRange loop, Commands& commands) {
    constexpr double day = 86400;
    const float labels = textWidth("Loop from") + textWidth("for") + 3 * ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - labels) / 2);
    double seconds = loop.end - loop.begin;
    formLabel("Loop from", textWidth("Loop from"));
    bool changed = numberField("loop start", loop.begin, {.bounds = {{0, day}}}, width,
                               fmt::format("{:.6g} s", loop.begin));
    ImGui::SameLine();
    formLabel("for", textWidth("for"));
    changed |= numberField("loop length", seconds, {.bounds = {{0.01, day}}}, width,
                           fmt::format("{:.6g} s", seconds));
    if (changed) commands.emplace_back(command::SetLoop{TimeRange{loop.begin, loop.begin + seconds}});
}

}  // namespace

float TransportBar::height(const State& state) {
    return ImGui::GetFrameHeightWithSpacing() *
               ((state.exportStatus.running ? 2.F : 1.F) + (state.loop ? 1.F : 0.F)) +
           ImGui::GetTextLineHeightWithSpacing();
}

void TransportBar::draw(const State& state, UiOutput& out) {
    Commands& commands = out.commands;
    if (state.exportStatus.running) drawExportProgress(state.exportStatus, commands);
    if (state.loop) drawLoopRange(lastLoop_ = *state.loop, commands);
    if (iconButton("rewind", Icon::Rewind, "Rewind (Backspace)")) commands.emplace_back(command::Rewind{});
    ImGui::SameLine(0, 0);
    if (iconButton("play", state.paused ? Icon::Play : Icon::Pause,
                   state.paused ? "Play (Space)" : "Pause (Space)"))
        commands.emplace_back(command::SetPaused{!state.paused});
    ImGui::SameLine(0, px(6));
    drawTimeBar(state, commands);
    ImGui::SameLine(0, px(6));
    if (iconButton("timeline", Icon::Timeline, "Timeline: keyframes and sound (Ctrl+T)"))
        out.toggleTimeline = true;
    ImGui::SameLine(0, 0);
    if (iconButton("loop", Icon::Loop, state.loop ? "Stop looping" : "Loop a range of time",
                   state.animated || state.loop))
        commands.emplace_back(command::SetLoop{state.loop ? std::nullopt : std::optional(lastLoop_)});
    if (state.loop) drawOutline(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color::accent, px(1));
    ImGui::SameLine(0, 0);
    if (iconButton("screenshot", Icon::Camera, "Save a screenshot (F12)"))
        commands.emplace_back(command::Screenshot{});
    label(fitted(statusOf(state), ImGui::GetContentRegionAvail().x), color::dim);
}

void TransportBar::drawTimeBar(const State& state, Commands& commands) {
    if (!ImGui::IsAnyItemActive()) span_ = 60 * (std::floor(state.time / 60) + 1);
    const TimeRange range = state.loop.value_or(TimeRange{0, span_});
    double time = state.animated ? state.time : 0;
    const float width = ImGui::GetContentRegionAvail().x - 3 * ImGui::GetFrameHeight() - px(6);
    ImGui::BeginDisabled(!state.animated);
    if (numberField("time", time, {.range = {{range.begin, range.end}}, .bounds = {{0, 1e12}}}, width,
                    state.animated ? fmt::format("{:.2f} s", time) : "A still picture", OnClick::Jump))
        commands.emplace_back(command::Seek{time});
    ImGui::EndDisabled();
}

}  // namespace raytoy::ui
