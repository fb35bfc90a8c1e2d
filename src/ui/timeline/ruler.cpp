#include "ui/timeline/ruler.h"

#include <fmt/format.h>

#include "ui/timeline/waveform.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawTicks(const TimeAxis& axis, float top, float bottom) {
    const double least = axis.shown.length() * px(56) / axis.width;
    double step = 3600 * std::ceil(least / 3600);
    for (const double each :
         {1200.0, 600.0, 300.0, 120.0, 60.0, 30.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.2, 0.1, 0.05}) {
        if (each >= least) step = each;
    }
    for (auto count = static_cast<int64_t>(axis.shown.begin / step);
         static_cast<double>(count) * step < axis.shown.end; ++count) {
        const double time = std::round(static_cast<double>(count) * step * 100) / 100;
        const float x = std::floor(axis.xOf(time));
        ImGui::GetWindowDrawList()->AddRectFilled({x, top}, {x + px(1), bottom}, color::line);
        const double seconds = std::fmod(time, 60);
        drawText({x + px(4), top}, color::dim,
                 time < 60
                     ? fmt::format("{:g} s", time)
                     : fmt::format("{:.0f}:{}{:g}", std::floor(time / 60), seconds < 10 ? "0" : "", seconds));
    }
}

}  // namespace

void scrub(const TimeAxis& axis, Commands& commands) {
    if (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)
        commands.emplace_back(command::Seek{axis.frameUnderPointer()});
}

void Ruler::takePointer(const State& state, const TimeAxis& axis, bool isOnLoopStrip, Commands& commands) {
    const auto isNear = [&](double time) {
        return std::abs(axis.xOf(time) - ImGui::GetMousePos().x) < px(6);
    };
    std::optional<double> otherEnd;
    if (state.loop && isOnLoopStrip && isNear(state.loop->end)) otherEnd = state.loop->begin;
    if (state.loop && isOnLoopStrip && isNear(state.loop->begin)) otherEnd = state.loop->end;
    if (otherEnd && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActivated()) {
        const bool marksLoop = ImGui::GetIO().KeyShift || ImGui::IsMouseDown(ImGuiMouseButton_Right);
        anchor_ = marksLoop ? axis.frameUnderPointer() : otherEnd;
    }
    if (!ImGui::IsItemActive()) return;
    if (!anchor_) return scrub(axis, commands);
    const double time = axis.frameUnderPointer();
    const TimeRange range = {std::min(time, *anchor_), std::max(time, *anchor_)};
    if (range.length() > 0 && range != state.loop) commands.emplace_back(command::SetLoop{range});
}

void Ruler::draw(const State& state, const TimeAxis& axis, float height, Commands& commands) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end = offset(corner, axis.width, height);
    const float strip = corner.y + ImGui::GetTextLineHeight() + px(2);
    ImGui::InvisibleButton("ruler", {axis.width, height},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    nameWidget("ruler");
    takePointer(state, axis, ImGui::GetMousePos().y < strip, commands);
    tooltip("Drag to scrub, right-drag to mark a loop, and scroll to zoom.");

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(corner, end, true);
    list.AddRectFilled(corner, end, color::backdrop);
    if (state.loop) {
        const float from = std::floor(axis.xOf(state.loop->begin));
        const float to = std::floor(axis.xOf(state.loop->end));
        list.AddRectFilled({from, corner.y}, {to, strip}, color::rgb(0x74AEF6, 56));
        for (const float x : {from, to - px(3)})
            list.AddRectFilled({x, corner.y}, {x + px(3), strip}, color::accent);
    }
    drawTicks(axis, corner.y, end.y);
    if (const auto track = state.project ? state.project->leadingTrack() : nullptr)
        drawWaveform(*track, axis, strip + px(1), end.y - px(1), color::accentHovered);
    drawSoundPassWaveform(state, axis, strip + px(1), end.y - px(1), color::rgb(0x8CD098, 170));
    list.PopClipRect();
}

}  // namespace raytoy::ui
