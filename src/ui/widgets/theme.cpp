#include "ui/widgets/theme.h"

#include <cmath>
#include <initializer_list>

namespace raytoy::ui {
namespace {

float displayScale = 1;

void setColors(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> roles, ImU32 value) {
        for (const ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(value);
    };
    set({ImGuiCol_Text}, color::text);
    set({ImGuiCol_TextDisabled}, color::dim);
    set({ImGuiCol_WindowBg}, color::panel);
    set({ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg}, color::raised);
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong},
        color::line);
    set({ImGuiCol_FrameBg, ImGuiCol_Button}, color::field);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_ScrollbarGrab},
        color::hovered);
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, color::faint);
    set({ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg},
        color::accentFill);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
         ImGuiCol_PlotHistogram},
        color::accent);
    set({ImGuiCol_TableRowBgAlt}, color::rgb(0xFFFFFF, 8));
    // Dialogs leave the picture as it is, which also saves blending the whole window.
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg}, 0);
}

}  // namespace

void applyTheme(float scale) {
    displayScale = scale;
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {px(12), px(10)};
    style.WindowMinSize = {1, 1};
    style.FramePadding = {px(8), px(4)};
    style.CellPadding = {px(4), px(2)};
    style.ItemSpacing = {px(6), px(6)};
    style.ItemInnerSpacing = {px(6), px(4)};
    style.IndentSpacing = px(16);
    style.ScrollbarSize = px(10);
    style.GrabMinSize = px(10);
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = px(4);
    style.PopupRounding = px(6);
    style.WindowBorderSize = 0;
    style.PopupBorderSize = px(1);
    style.DisabledAlpha = 0.4F;
    setColors(style);
}

float px(float units) {
    return std::round(units * displayScale);
}

}  // namespace raytoy::ui
