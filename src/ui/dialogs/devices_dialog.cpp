#include "ui/dialogs/devices_dialog.h"

#include <fmt/format.h>

#include "platform/desktop.h"
#include "ui/ui_output.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

constexpr float deviceColumnUnits = 130;

void drawMicrophoneRow(const State& state, Commands& commands) {
    formLabel("Microphone", px(deviceColumnUnits));
    if (!beginChoice("microphone", !state.microphone           ? "Off"
                                   : state.microphone->empty() ? "The default input"
                                                               : *state.microphone))
        return;
    int row = 0;
    if (listRow(row++, "Off", !state.microphone)) commands.emplace_back(command::SetMicrophone{});
    for (const std::string& name : state.soundInputs) {
        if (listRow(row++, name, state.microphone == name))
            commands.emplace_back(command::SetMicrophone{name});
    }
    if (state.soundInputs.empty()) label("No sound input was found.", color::dim);
    ImGui::EndPopup();
}

/// A checkbox and a field. Returns whether the device was switched, or given another name while it is on.
bool drawSwitchedField(const char* name, std::optional<std::string>& device, std::string& text,
                       const char* hint) {
    const float start = ImGui::GetCursorPosX();
    bool on = device.has_value();
    const bool switched = checkbox(name, on);
    ImGui::SameLine(start + px(deviceColumnUnits) + ImGui::GetStyle().ItemSpacing.x);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool entered = textField(fmt::format("##{}", name).c_str(), text, hint);
    if (device && !ImGui::IsItemActive() && !entered && !switched) text = *device;
    device = on || entered ? std::optional(text) : std::nullopt;
    return switched || entered;
}

void drawMidiSection(const State& state, Commands& commands) {
    const float start = ImGui::GetCursorPosX();
    if (bool on = state.midi; checkbox("MIDI", on)) commands.emplace_back(command::SetMidi{on});
    ImGui::SameLine(start + px(deviceColumnUnits) + ImGui::GetStyle().ItemSpacing.x);
    fittedLabel(state.midi ? join(state.midiPorts, ", ") : "A control learns its knob in the timeline.",
                ImGui::GetContentRegionAvail().x, color::dim);
    for (size_t next = 0; state.midi && next < 2; ++next) {
        const MidiTarget target{"", next};
        const std::string& pad = next == 1 ? state.settings.midiNext : state.settings.midiPrevious;
        const bool isLearning = state.midiLearning == target;
        ImGui::PushID(static_cast<int>(next));
        formLabel(next == 1 ? "    Next shader" : "    Previous shader", px(deviceColumnUnits));
        if (button(isLearning ? "Cancel" : "Learn"))
            commands.emplace_back(command::LearnMidi{isLearning ? std::nullopt : std::optional(target)});
        ImGui::SameLine();
        fittedLabel(isLearning ? "Press a pad…" : pad, px(140), isLearning ? color::warning : color::dim);
        ImGui::PopID();
    }
}

void drawSecondWindowRow(const State& state, Commands& commands) {
    const auto nameOf = [&](int monitor) {
        if (monitor == 0) return std::string("A plain window");
        const auto index = static_cast<size_t>(monitor - 1);
        return fmt::format("Monitor {}{}", monitor,
                           index < state.monitors.size() ? ": " + state.monitors[index] : "");
    };
    formLabel("Second window", px(deviceColumnUnits));
    if (!beginChoice("second window", state.outputWindow ? nameOf(*state.outputWindow) : "Off")) return;
    if (listRow(-1, "Off", !state.outputWindow)) commands.emplace_back(command::SetOutputWindow{});
    for (int monitor = 0; monitor <= std::ssize(state.monitors); ++monitor) {
        if (listRow(monitor, nameOf(monitor), state.outputWindow == monitor))
            commands.emplace_back(command::SetOutputWindow{monitor});
    }
    ImGui::EndPopup();
}

}  // namespace

DevicesDialog::DevicesDialog() : camera_(platform::usualCamera()) {}

void DevicesDialog::draw(const State& state, Commands& commands) {
    paragraph("Each of these is off whenever raytoy starts, and no shader can switch one on.", color::dim);
    sectionTitle("Inputs");
    drawMicrophoneRow(state, commands);
    if (auto camera = state.camera; drawSwitchedField("Camera", camera, camera_, "The camera's name"))
        commands.emplace_back(command::SetCamera{camera});
    sectionTitle("On stage");
    drawMidiSection(state, commands);
    if (auto address = state.osc; drawSwitchedField("OSC", address, oscAddress_, "PORT, or HOST:PORT"))
        commands.emplace_back(command::SetOsc{address});
    tooltip("A port alone listens to this machine only. 0.0.0.0:9000 listens to anyone on the network.");
    drawSecondWindowRow(state, commands);
}

}  // namespace raytoy::ui
