#pragma once

#include <imgui.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/state.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widget_map.h"

/// What all panels are made of. A `std::string_view` here may be a user's text: it is never read as a
/// format or an ID.
namespace raytoy::ui {

inline ImVec2 offset(ImVec2 point, float x, float y) {
    return {point.x + x, point.y + y};
}

float textWidth(std::string_view text);
/// `text`, or as much of it as fits before an ellipsis.
std::string fitted(std::string_view text, float width);
/// Draws without taking room in the layout.
void drawText(ImVec2 at, ImU32 color, std::string_view text);

void drawOutline(ImVec2 topLeft, ImVec2 bottomRight, ImU32 color, float thickness);

/// One line.
void label(std::string_view text, ImU32 color = color::text);
/// One line, as high as a button, that is cut to `width` and then has the whole as its tooltip.
void fittedLabel(std::string_view text, float width, ImU32 color = color::text);
/// Wrapped at the window's edge.
void paragraph(std::string_view text, ImU32 color = color::text);
/// The name of a part of a tab, with a rule after it.
void sectionTitle(std::string_view text);
/// The first column of a form. The next item takes the rest of the row.
void formLabel(std::string_view text, float columnWidth);

/// For the last item, once the pointer has rested on it.
void tooltip(std::string_view text);

/// Square, and as high as a button.
bool iconButton(const char* id, Icon icon, std::string_view tip, bool enabled = true);
bool button(const char* text);
bool checkbox(const char* text, bool& on);
bool primaryButton(const char* text);
/// A row of a list or a menu, with `detail` at its right. Rows of one window differ in `id`.
bool listRow(int id, std::string_view text, bool selected = false, std::string_view detail = {});
/// A drop-down list as wide as the next item. If it returns true, add `listRow`s and call ImGui::EndPopup.
bool beginChoice(const char* id, std::string_view shown);
/// ImGui::BeginPopup for one that Esc closes.
bool beginMenu(const char* id);
/// Returns true on Enter.
bool textField(const char* id, std::string& text, const char* hint = "");
/// A hue bar and a square for red, green and blue. A colour brighter than 1 stays as bright.
bool colorPicker(std::span<double, 3> rgb);
void progressBar(double done, float width);

/// Fills the rectangle. The texture's first row goes at the bottom.
void drawTexture(const TextureView& texture, ImVec2 topLeft, ImVec2 bottomRight);
/// Fits the texture, if there is one, into a dark box.
void drawThumbnail(const TextureView& texture, ImVec2 topLeft, ImVec2 size);

}  // namespace raytoy::ui
