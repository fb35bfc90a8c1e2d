#include "platform/midi_input.h"

#include <RtMidi.h>
#include <fmt/format.h>

#include "base/attempt.h"

namespace raytoy::platform {

std::optional<MidiEvent> parseMidi(std::span<const unsigned char> bytes) {
    if (bytes.size() == 2 && bytes[0] >> 4 == 0xC) return MidiEvent{"", static_cast<double>(bytes[1])};
    if (bytes.size() != 3) return std::nullopt;
    const int channel = (bytes[0] & 15) + 1;
    const double level = bytes[2] / 127.0;
    switch (bytes[0] >> 4) {
        case 0x8: return MidiEvent{fmt::format("note {}/{}", bytes[1], channel), 0};
        case 0x9: return MidiEvent{fmt::format("note {}/{}", bytes[1], channel), level};
        case 0xB: return MidiEvent{fmt::format("cc {}/{}", bytes[1], channel), level};
        case 0xE: return MidiEvent{fmt::format("bend/{}", channel), (bytes[2] * 128 + bytes[1]) / 16383.0};
        default: return std::nullopt;
    }
}

MidiInput::MidiInput(std::function<void(const MidiEvent&)> listener) : listener_(std::move(listener)) {
    const auto open = [this](RtMidi::Api api, std::optional<unsigned> port) {
        auto input = std::make_unique<RtMidiIn>(api, "raytoy");
        input->setCallback(
            [](double /*delay*/, std::vector<unsigned char>* bytes, void* self) {
                if (const auto event = parseMidi(*bytes)) static_cast<MidiInput*>(self)->listener_(*event);
            },
            this);
        port ? input->openPort(*port, "in") : input->openVirtualPort("in");
        names_.push_back(port ? input->getPortName(*port) : "raytoy:in");
        ports_.push_back(std::move(input));
    };
    std::vector<RtMidi::Api> apis;
    RtMidi::getCompiledApi(apis);
    // A keyboard that two interfaces offer would be heard twice.
    for (auto api = apis.begin(); api != apis.end() && ports_.empty(); ++api) {
        unsigned count = 0;
        attempt([&] { count = RtMidiIn(*api).getPortCount(); });
        for (unsigned port = 0; port < count; ++port) attempt([&] { open(*api, port); });
        // Without its server, JACK takes a port in silence. Windows has no ports of a program's own.
        if (*api != RtMidi::WINDOWS_MM && (*api != RtMidi::UNIX_JACK || count > 0))
            attempt([&] { open(*api, std::nullopt); });
    }
    if (ports_.empty())
        throw Error("there is no MIDI port to listen to; plug the device in, and switch MIDI on again");
}

MidiInput::~MidiInput() = default;

}  // namespace raytoy::platform
