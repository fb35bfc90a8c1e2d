#include "ui/viewport/wipe.h"

#include <algorithm>
#include <cmath>

#include "ui/widgets/caption.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

void Wipe::draw(const State& state, Box picture, Commands& commands) {
    const ImVec2 top = offset(picture.corner, std::round(position_ * picture.size.x), 0);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(picture.corner, {top.x, picture.end().y}, true);
    drawTexture(state.comparedPicture, picture.corner, picture.end());
    list.PopClipRect();
    list.AddRectFilled(offset(top, -px(1), 0), offset(top, px(1), picture.size.y), color::bright);
    const ImVec2 knob = offset(top, 0, std::floor(picture.size.y / 2));
    list.AddCircleFilled(knob, px(13), color::bright);
    drawIcon(Icon::Previous, offset(knob, -px(5), 0), color::backdrop);
    drawIcon(Icon::Next, offset(knob, px(5), 0), color::backdrop);

    const std::string_view before = state.comparison == Comparison::Snapshot ? "Snapshot"
                                    : state.comparison == Comparison::Target ? "Target"
                                                                             : "Previous step";
    // Low down, where they cover little of the picture and stay clear of the error strip.
    const ImVec2 foot = offset(top, 0, picture.size.y - px(34));
    drawCaption(before, offset(foot, -textWidth(before) - px(30), 0));
    if (closableCaption(state.comparison == Comparison::Target ? "Yours" : "Now", offset(foot, px(14), 0),
                        "Stop comparing"))
        commands.emplace_back(command::Compare{});

    // Beside a target, a click near the line must still pick its pixel.
    const float reach = state.comparison == Comparison::Target ? px(14) : picture.size.y / 2;
    ImGui::SetCursorScreenPos(offset(knob, -px(12), -reach));
    ImGui::InvisibleButton("wipe", {px(24), std::max(1.F, 2 * reach)});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
        position_ = std::clamp((ImGui::GetMousePos().x - picture.corner.x) / picture.size.x, 0.F, 1.F);
}

}  // namespace raytoy::ui
