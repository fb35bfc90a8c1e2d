#pragma once

#include <string_view>

namespace raytoy::ui {

/// A modal popup in the middle of the window, which Esc closes. If it returns true, call ImGui::EndPopup.
bool beginDialog(const char* id, std::string_view title, float width);

/// Cancel, which closes the dialog, and `action` at the right. Returns whether the action was pressed.
bool dialogButtons(const char* action, bool enabled = true);

}  // namespace raytoy::ui
