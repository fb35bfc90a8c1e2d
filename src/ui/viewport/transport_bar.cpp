#include "ui/viewport/transport_bar.h"

#include <fmt/core.h>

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

}  // namespace

float TransportBar::height(const State& state) {
    return ImGui::GetFrameHeightWithSpacing() * (state.exportStatus.running ? 2.F : 1.F) +
           ImGui::GetTextLineHeightWithSpacing();
}

void TransportBar::draw(const State& state, Commands& commands) {
    if (state.exportStatus.running) drawExportProgress(state.exportStatus, commands);
    if (iconButton("rewind", Icon::Rewind, "Rewind (Backspace)")) commands.emplace_back(command::Rewind{});
    ImGui::SameLine(0, 0);
    if (iconButton("play", state.paused ? Icon::Play : Icon::Pause,
                   state.paused ? "Play (Space)" : "Pause (Space)"))
        commands.emplace_back(command::SetPaused{!state.paused});
    ImGui::SameLine(0, px(6));
    if (!ImGui::IsAnyItemActive()) span_ = 60 * (std::floor(state.time / 60) + 1);
    double time = state.animated ? state.time : 0;
    const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(6);
    ImGui::BeginDisabled(!state.animated);
    if (numberField("time", time, {.range = {{0, span_}}}, width,
                    state.animated ? fmt::format("{:.2f} s", time) : "A still picture", OnClick::Jump)) {
        commands.emplace_back(command::Seek{std::max(0.0, time)});
    }
    ImGui::EndDisabled();
    ImGui::SameLine(0, px(6));
    if (iconButton("screenshot", Icon::Camera, "Save a screenshot (F12)"))
        commands.emplace_back(command::Screenshot{});
    label(fitted(statusOf(state), ImGui::GetContentRegionAvail().x), color::dim);
}

}  // namespace raytoy::ui
