#include "ui/timeline/timeline_view.h"

#include <fmt/format.h>
#include <utility>

#include "ui/timeline/timeline_bar.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr float rulerUnits = 52;

/// A length that shows all that the timeline holds.
double lengthToShow(const State& state) {
    double last = 0;
    for (const auto& [name, automation] : state.animation->controls) {
        if (!automation.keys.empty()) last = std::max(last, automation.keys.back().time);
    }
    if (state.loop) last = std::max(last, state.loop->end);
    double length = std::max(10.0, std::ceil(last * 1.1));
    if (!state.project) return length;
    if (state.project->soundPass() && !state.loop) length = std::max(length, 30.0);
    if (const auto track = state.project->leadingTrack()) length = std::max(length, track->seconds());
    for (const Media* media : state.project->media()) {
        if (media->video) length = std::max(length, media->video->seconds());
    }
    return length;
}

}  // namespace

float TimelineView::height(const State& state) const {
    if (!shown_) return 0;
    // Half a lane shows that there are more.
    const float lanes =
        state.controls.size() > 3 ? 3.5F : std::max(1.F, static_cast<float>(state.controls.size()));
    return std::floor(px(52 + rulerUnits) + lanes * px(Lanes::pitchUnits));
}

void TimelineView::follow(const State& state, bool isToggled) {
    if (std::exchange(shader_, state.path) != state.path) isZoomed_ = false;
    if (isToggled) shown_ = !shown_;
    wasToggled_ = wasToggled_ || isToggled;
    if (!wasToggled_ && state.project)
        shown_ = state.project->makesSound() || !state.animation->controls.empty();
    // It must not vanish under the pointer as its last keyframe is removed.
    wasToggled_ = wasToggled_ || (shown_ && state.canUndoAnimation);
}

void TimelineView::chooseRange(const State& state) {
    if (ImGui::IsAnyItemActive()) return;
    const double length = isZoomed_ ? range_.length() : lengthToShow(state);
    const bool showsPlayhead = state.time >= range_.begin && state.time <= range_.end;
    if (isZoomed_ && (showsPlayhead || state.paused)) return;
    const double begin = state.time <= length ? 0 : length * std::floor(state.time / length);
    range_ = {begin, begin + length};
}

void TimelineView::zoom(const TimeAxis& axis) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsItemHovered() || (io.MouseWheel == 0 && io.MouseWheelH == 0)) return;
    const double pans = io.KeyShift ? io.MouseWheel + io.MouseWheelH : io.MouseWheelH;
    const double length =
        std::clamp(range_.length() * std::pow(0.8, io.KeyShift ? 0 : io.MouseWheel), 0.25, 86400.0);
    const double fixed = axis.timeAt(io.MousePos.x);
    const double begin =
        std::max(0.0, fixed - (fixed - range_.begin) * length / range_.length() - pans * length / 8);
    range_ = {begin, begin + length};
    isZoomed_ = true;
}

void TimelineView::draw(const State& state, Box box, UiOutput& out) {
    const Area area("timeline", box, {.background = color::panel, .padding = {px(8), px(6)}});
    ImGui::GetWindowDrawList()->PushClipRect(box.corner, box.end());
    ImGui::GetWindowDrawList()->AddRectFilled(box.corner, offset(box.corner, px(1), box.size.y), color::line);
    ImGui::GetWindowDrawList()->PopClipRect();
    Animation animation = *state.animation;
    drawTimelineBar(state, animation, out);
    chooseRange(state);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float names = std::min(px(170), std::floor(box.size.x * 0.3F));
    const TimeAxis axis = {
        range_, corner.x + names,
        std::max(1.F, ImGui::GetContentRegionAvail().x - names - ImGui::GetStyle().ScrollbarSize - px(4))};
    const std::string hint = state.midiLearning ? "Move a MIDI knob…" : "";
    drawText(offset(corner, 0, px(2)), color::text, fmt::format("{:.2f} s", state.time));
    drawText(offset(corner, 0, px(22)), hint.empty() ? color::dim : color::warning,
             hint.empty() ? fmt::format("frame {}", frameAt(state.time, timelineRate)) : hint);
    ImGui::SetCursorScreenPos({axis.left, corner.y});
    ruler_.draw(state, axis, px(rulerUnits), out.commands);
    zoom(axis);

    ImGui::BeginChild("lanes");
    lanes_.draw(state, axis, animation, out.commands);
    if (state.controls.empty()) label("Each control gets a lane for its keyframes here.", color::dim);
    // The lanes' window is drawn last, so the playhead goes into that.
    if (const float x = std::floor(axis.xOf(state.time)); x >= axis.left && x <= axis.left + axis.width) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(box.corner, box.end());
        list.AddRectFilled({x, corner.y}, {x + px(1), box.end().y - px(6)}, color::bright);
        list.PopClipRect();
    }
    ImGui::EndChild();
    // First, as a seek that goes with it may be into a new loop.
    if (animation != *state.animation)
        out.commands.insert(out.commands.begin(), command::SetAnimation{std::move(animation)});
}

}  // namespace raytoy::ui
