#include "ui/widgets/caption.h"

#include "ui/widgets/widgets.h"

namespace raytoy::ui {

void drawCaption(std::string_view text, ImVec2 corner) {
    ImGui::GetWindowDrawList()->AddRectFilled(corner, offset(corner, textWidth(text) + px(16), px(24)),
                                              color::rgb(0x101216, 200), px(4));
    drawText(offset(corner, px(8), px(4)), color::bright, text);
}

bool closableCaption(std::string_view text, ImVec2 corner, const char* hint) {
    drawCaption("      " + std::string(text), corner);
    ImGui::SetCursorScreenPos(corner);
    return iconButton(hint, Icon::Close, hint);
}

}  // namespace raytoy::ui
