#include "ui/widgets/area.h"

namespace raytoy::ui {

Area::Area(const char* id, Box box, const Look& look) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                             ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing;
    if (look.behind) flags |= ImGuiWindowFlags_NoBringToFrontOnFocus;
    if (look.ignoresPointer) flags |= ImGuiWindowFlags_NoInputs;
    if (look.background == 0) flags |= ImGuiWindowFlags_NoBackground;
    ImGui::SetNextWindowPos(box.corner, ImGuiCond_Always, {0, look.pivotY});
    ImGui::SetNextWindowSize(box.size);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, look.background);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, look.padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
    ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

}  // namespace raytoy::ui
