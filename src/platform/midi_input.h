#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

class RtMidiIn;

namespace raytoy::platform {

struct MidiEvent {
    /// The knob, pad or wheel, with its channel: `cc 7/1`, `note 60/1` or `bend/1`. Empty for a program
    /// change.
    std::string source;
    /// Within 0..1; a note gives its velocity, and 0 as it ends. A program change gives the program, from 0.
    double value = 0;

    bool operator==(const MidiEvent&) const = default;
};

/// Nothing for a message of another kind.
std::optional<MidiEvent> parseMidi(std::span<const unsigned char> bytes);

/// Listens to every MIDI port that is there as it starts, and offers one of its own where the system can.
class MidiInput {
public:
    /// `listener` runs on the ports' threads. Throws an Error if no port can be opened.
    explicit MidiInput(std::function<void(const MidiEvent&)> listener);
    ~MidiInput();

    const std::vector<std::string>& portNames() const { return names_; }

private:
    std::function<void(const MidiEvent&)> listener_;
    std::vector<std::string> names_;
    std::vector<std::unique_ptr<RtMidiIn>> ports_;
};

}  // namespace raytoy::platform
