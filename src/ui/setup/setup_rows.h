#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/state.h"

/// What the parts of the Setup tab are made of.
namespace raytoy::ui {

/// The label of a row. The next item takes the rest of it, less the room for `undoButton`.
void setupLabel(std::string_view text, float indent = 0);
/// Ends a row. It shows only beside what the user has chosen, and so tells a choice from a guess.
bool undoButton(bool chosen);
/// A row that lists one thing, with `detail` after it. Returns whether its button for removing was pressed.
bool removableRow(std::string_view text, std::string_view detail = {});
/// A drop-down list as wide as the next item. Returns the index of the row that was clicked.
std::optional<size_t> pickFrom(const char* id, std::string_view shown, const std::vector<std::string>& rows);

/// As seen from the open shader's folder.
std::string nameNearShader(const State& state, const Path& path);

}  // namespace raytoy::ui
