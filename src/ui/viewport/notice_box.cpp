#include "ui/viewport/notice_box.h"

#include <algorithm>
#include <utility>

#include "ui/frame_request.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {

float NoticeBox::height(const State& state, float width) {
    const Notice& notice = state.notice;
    if (std::exchange(serial_, notice.serial) != notice.serial)
        shownUntil_ = ImGui::GetTime() + (notice.failed ? 30 : 8);
    if (ImGui::GetTime() >= shownUntil_) return 0;
    requestFrameIn(shownUntil_ - ImGui::GetTime());
    const float text = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, width - px(16)).y;
    return std::min(text, 6 * ImGui::GetTextLineHeight()) + px(12) + ImGui::GetStyle().ItemSpacing.y;
}

void NoticeBox::draw(const State& state, float width) {
    const Box box = {ImGui::GetCursorScreenPos(),
                     {width, height(state, width) - ImGui::GetStyle().ItemSpacing.y}};
    if (box.size.y <= 0) return;
    if (ImGui::InvisibleButton("notice", box.size)) shownUntil_ = 0;
    const Notice& notice = state.notice;
    needCharacters(notice.text);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.corner, box.end(), notice.failed ? color::errorFill : color::goodFill, px(4));
    list.PushClipRect(box.corner, offset(box.end(), 0, -px(4)), true);
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), offset(box.corner, px(8), px(6)),
                 notice.failed ? color::error : color::good, notice.text.c_str(), nullptr, width - px(16));
    list.PopClipRect();
}

void NoticeBox::drawFloating(const State& state, Box room) {
    const float width = std::min(px(420), room.size.x * 0.7F);
    const float tall = height(state, width);
    if (tall == 0) return;
    const Area area("notice", {{room.corner.x + px(8), room.end().y - tall}, {width, tall}},
                    {.behind = false});
    draw(state, width);
}

}  // namespace raytoy::ui
