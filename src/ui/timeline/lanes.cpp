#include "ui/timeline/lanes.h"

#include <fmt/format.h>

#include "ui/timeline/automation_menu.h"
#include "ui/timeline/ruler.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

/// A key stays between its neighbours, so that it keeps its index.
void moveKey(std::vector<Keyframe>& keys, size_t index, double time) {
    constexpr double frame = 1 / timelineRate;
    const double earliest = index > 0 ? keys[index - 1].time + frame : 0;
    const double latest = index + 1 < keys.size() ? keys[index + 1].time - frame : HUGE_VAL;
    if (earliest <= latest) keys[index].time = std::clamp(time, earliest, latest);
}

std::optional<size_t> keyUnderPointer(const Automation* automation, const TimeAxis& axis) {
    if (!automation || automation->keys.empty()) return std::nullopt;
    const auto distance = [&](const Keyframe& key) {
        return std::abs(axis.xOf(key.time) - ImGui::GetMousePos().x);
    };
    const auto nearest = std::ranges::min_element(automation->keys, {}, distance);
    return distance(*nearest) < px(7) ? std::optional<size_t>(nearest - automation->keys.begin())
                                      : std::nullopt;
}

/// Each component that changes, scaled to the lane.
void drawCurves(const Automation& automation, const TimeAxis& axis, float top, float bottom) {
    const auto steps = static_cast<int>(axis.width / px(4)) + 1;
    for (size_t component = 0; component < std::min<size_t>(automation.keys[0].value.size(), 5);
         ++component) {
        const auto valueOf = [&](const Keyframe& key) { return key.value[component]; };
        const auto [lowest, highest] = std::ranges::minmax_element(automation.keys, {}, valueOf);
        const double range = valueOf(*highest) - valueOf(*lowest);
        ImVec2 last;
        for (int step = 0; range > 0 && step <= steps; ++step) {
            const float x = axis.left + axis.width * static_cast<float>(step) / static_cast<float>(steps);
            const double part = (automation.valueAt(axis.timeAt(x))[component] - valueOf(*lowest)) / range;
            const ImVec2 point = {x, bottom + (top - bottom) * static_cast<float>(part)};
            if (step > 0) ImGui::GetWindowDrawList()->AddLine(last, point, color::faint, px(1));
            last = point;
        }
    }
}

void drawKeyButton(const State& state, const Control& control, Animation& animation) {
    const Automation* automation = state.animation->of(control);
    const Keyframe* here = automation ? automation->keyNear(state.time) : nullptr;
    if (!iconButton("key", here ? Icon::FilledKey : Icon::Key,
                    here ? "Remove this keyframe" : "Add a keyframe here"))
        return;
    if (here) {
        std::erase(animation.edit(control).keys, *here);
    } else {
        animation.edit(control).setValueAt(state.time, control.valueIn(state.keyedValues()));
    }
}

}  // namespace

void Lanes::drawKeyMenu(const Control& control, Animation& animation) {
    ImGui::SetNextWindowSizeConstraints({px(170), 0}, {px(170), px(400)});
    if (!beginMenu("keyframe")) return;
    if (animation.of(control) && key_ && *key_ < animation.of(control)->keys.size()) {
        std::vector<Keyframe>& keys = animation.edit(control).keys;
        double time = keys[*key_].time;
        if (numberField("key time", time, {.bounds = {{0, 1e9}}}, ImGui::GetContentRegionAvail().x,
                        fmt::format("{:.5g} s", time)))
            moveKey(keys, *key_, time);
        int row = 0;
        for (const auto& [curve, name] :
             {std::pair{Curve::Hold, "Hold"}, {Curve::Linear, "Linear"}, {Curve::Smooth, "Smooth"}}) {
            if (listRow(row++, name, keys[*key_].curve == curve)) keys[*key_].curve = curve;
        }
        ImGui::Separator();
        if (listRow(row, "Remove")) keys.erase(keys.begin() + static_cast<ptrdiff_t>(*key_));
    }
    ImGui::EndPopup();
}

void Lanes::drawKeys(const Control& control, const TimeAxis& axis, Animation& animation, Commands& commands) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end = offset(corner, axis.width, ImGui::GetFrameHeight());
    ImGui::InvisibleButton("keys", {axis.width, end.y - corner.y});
    nameWidget("keys of " + control.name);
    const Automation* automation = animation.of(control);
    const std::optional<size_t> hovered =
        ImGui::IsItemHovered() ? keyUnderPointer(automation, axis) : std::nullopt;
    if (hovered) tooltip("Drag to move it. Right-click for its curve.");
    if (ImGui::IsItemActivated()) key_ = hovered;
    if (ImGui::IsItemActive() && !(automation && key_ && *key_ < automation->keys.size())) {
        scrub(axis, commands);
    } else if (ImGui::IsItemActivated() ||
               (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3)))) {
        if (!ImGui::IsItemActivated()) moveKey(animation.edit(control).keys, *key_, axis.frameUnderPointer());
        commands.emplace_back(command::SetPaused{true});
        if (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)
            commands.emplace_back(command::Seek{automation->keys[*key_].time});
    }
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        key_ = hovered;
        ImGui::OpenPopup("keyframe");
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, end, color::raised);
    list.PushClipRect(offset(corner, -px(6), 0), offset(end, px(6), 0), true);
    if (automation && !automation->keys.empty()) {
        drawCurves(*automation, axis, corner.y + px(3), end.y - px(3));
        for (size_t index = 0; index < automation->keys.size(); ++index) {
            drawIcon(Icon::FilledKey, {axis.xOf(automation->keys[index].time), (corner.y + end.y) / 2},
                     index == hovered ? color::bright : color::warning);
        }
    }
    if (automation)
        drawText(offset(corner, px(12), ImGui::GetStyle().FramePadding.y), color::dim,
                 describeSources(*automation));
    list.PopClipRect();
    drawKeyMenu(control, animation);
}

void Lanes::draw(const State& state, const TimeAxis& axis, Animation& animation, Commands& commands) {
    const float side = ImGui::GetFrameHeight();
    ImVec2 corner = offset(ImGui::GetCursorScreenPos(), 0, -px(pitchUnits));
    for (const Control& control : state.controls) {
        corner.y += px(pitchUnits);
        ImGui::SetCursorScreenPos(corner);
        if (!ImGui::IsRectVisible({axis.width, side})) {
            ImGui::Dummy({axis.width, side});
            continue;
        }
        ImGui::PushID(control.name.c_str());
        fittedLabel(control.label(), axis.left - corner.x - 2 * side - px(8),
                    state.animation->of(control) ? color::text : color::dim);
        ImGui::SameLine(0, 0);
        drawKeyButton(state, control, animation);
        nameWidget("key " + control.name);
        ImGui::SameLine(0, 0);
        drawAutomationMenu(state, control, animation, commands);
        ImGui::SetCursorScreenPos({axis.left, corner.y});
        drawKeys(control, axis, animation, commands);
        ImGui::PopID();
    }
}

}  // namespace raytoy::ui
