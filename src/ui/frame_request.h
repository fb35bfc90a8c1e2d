#pragma once

#include <optional>

namespace raytoy::ui {

/// The window sleeps until there is input or the state changes. A widget that changes with time asks to be
/// drawn again.
void requestFrameIn(double seconds);
/// The earliest request since the last call.
std::optional<double> takeFrameRequest();

}  // namespace raytoy::ui
