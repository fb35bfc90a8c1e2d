#pragma once

#include <optional>
#include <span>

namespace raytoy::ui {

/// A row of tabs that share `room`. The one at `marked` gets a dot. Returns the one that was clicked.
std::optional<size_t> tabRow(std::span<const char* const> names, size_t current, float room,
                             std::optional<size_t> marked = {});

}  // namespace raytoy::ui
