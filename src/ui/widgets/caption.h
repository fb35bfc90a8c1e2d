#pragma once

#include <imgui.h>

#include <string_view>

namespace raytoy::ui {

/// A line of text on a dark ground, which reads over any picture.
void drawCaption(std::string_view text, ImVec2 corner);
/// The same with a cross. True when that is clicked.
bool closableCaption(std::string_view text, ImVec2 corner, const char* hint);

}  // namespace raytoy::ui
