#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// The button, and the menu while it is open, that ties a control to the sound and to MIDI.
void drawAutomationMenu(const State& state, const Control& control, Animation& animation, Commands& commands);

/// The band and the knobs in a few words; empty if it has none.
std::string describeSources(const Automation& automation);

}  // namespace raytoy::ui
