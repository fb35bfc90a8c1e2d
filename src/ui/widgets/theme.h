#pragma once

#include <imgui.h>

namespace raytoy::ui {

namespace color {

constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16 & 255, hex >> 8 & 255, hex & 255, alpha);
}

constexpr ImU32 backdrop = rgb(0x101216);
constexpr ImU32 panel = rgb(0x1A1D23);
constexpr ImU32 raised = rgb(0x22262E);
constexpr ImU32 field = rgb(0x2B303A);
constexpr ImU32 hovered = rgb(0x373E4B);
constexpr ImU32 line = rgb(0x323743);
constexpr ImU32 text = rgb(0xDDE1E8);
constexpr ImU32 bright = rgb(0xFFFFFF);
constexpr ImU32 dim = rgb(0x9099A8);
constexpr ImU32 faint = rgb(0x626B7A);
constexpr ImU32 accent = rgb(0x74AEF6);
/// The accent as a surface that text stands on.
constexpr ImU32 accentFill = rgb(0x35557F);
constexpr ImU32 accentHovered = rgb(0x40679A);
constexpr ImU32 good = rgb(0x8CD098);
constexpr ImU32 goodFill = rgb(0x1F3129);
constexpr ImU32 warning = rgb(0xE6C27A);
constexpr ImU32 error = rgb(0xFF8F8F);
constexpr ImU32 errorFill = rgb(0x3D1E23);

}  // namespace color

/// ImGui works in framebuffer pixels here; `scale` is how many of them make one unit of the design.
void applyTheme(float scale);

/// Units of the design as whole pixels.
float px(float units);

}  // namespace raytoy::ui
