#pragma once

#include "ui/wishes.h"

namespace raytoy::ui {

/// The menu's button, and the menu while it is open.
void drawMainMenu(const workspace::State& state, Wishes& wishes);

}  // namespace raytoy::ui
