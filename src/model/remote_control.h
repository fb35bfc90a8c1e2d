#pragma once

#include "model/commands.h"
#include "platform/osc_server.h"

/// What MIDI and OSC ask for. Neither can name a file, or switch a device on.
namespace raytoy {

Commands commandsFor(const platform::MidiEvent& event, const State& state);
/// A message that fits nothing gives a notice which says why.
Commands commandsFor(const platform::OscMessage& message, const State& state);

/// Makes the knob or pad set the target, and nothing else.
Commands commandsToBind(const std::string& source, const MidiTarget& target, const State& state);

}  // namespace raytoy
