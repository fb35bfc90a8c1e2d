#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "platform/input_event.h"

/// From 1.92 on, the renderer keeps the font texture up to date by itself.
#define RAYTOY_IMGUI_MANAGES_TEXTURES (IMGUI_VERSION_NUM >= 19200)

/// All that differs between Dear ImGui 1.86 and 1.92, and all that reaches into its internals.
namespace raytoy::ui::compat {

/// Call once, with a new ImGui context.
void prepareInput(const char* (*readClipboard)(), void (*writeClipboard)(const char*));

/// Old ImGui has no queue and sees only the last state, so each press or release needs a frame of its own.
void feed(const platform::InputEvent& event);

bool keyPressed(ImGuiKey key);

/// Like AddFontFromMemoryTTF, but `bytes` stay the caller's, and are not copied.
ImFont* addFont(std::string& bytes, ImFontConfig config);
bool hasGlyph(ImFont& font, char32_t character);
/// Makes the fonts that were added usable.
void finishFonts();
void pushFont(ImFont* font);

/// A scrolling child that takes the style's WindowPadding. Call ImGui::EndChild.
void beginPaddedChild(const char* id, ImVec2 size);

/// Scrolls the next window in this frame already.
void setNextScroll(ImVec2 scroll);

void strokePath(ImDrawList& list, ImU32 color, float thickness, bool closed);

ImTextureID textureId(unsigned glName);

}  // namespace raytoy::ui::compat
