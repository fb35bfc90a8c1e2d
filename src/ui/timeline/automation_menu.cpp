#include "ui/timeline/automation_menu.h"

#include <fmt/format.h>

#include <algorithm>

#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

void drawBandRows(const Control& control, std::optional<SoundBand>& band) {
    sectionTitle("Follow the sound");
    const auto [low, high] = control.annotation.range.value_or(std::array{0.0, 2.0});
    for (const sound::NamedBand& usual : sound::usualBands) {
        const bool isChosen = band && band->low == usual.low && band->high == usual.high;
        if (isChosen ? primaryButton(usual.name) : button(usual.name))
            band = {usual.low, usual.high, band ? band->gain : (high - low) / 2};
        ImGui::SameLine();
    }
    if (band ? button("Off") : primaryButton("Off")) band.reset();
    // The rows stay while it is off, as a menu that grew would move from under the pointer.
    SoundBand off;
    SoundBand& edited = band ? *band : off;
    ImGui::BeginDisabled(!band);
    constexpr std::array<double, 2> audible = {20, 22000};
    const NumberScale hertz = {.range = audible, .step = 1, .logarithmic = true, .bounds = {{0, 22050}}};
    const auto row = [](const char* name, double& value, const NumberScale& scale, std::string_view shown) {
        formLabel(name, px(44));
        numberField(name, value, scale, ImGui::GetContentRegionAvail().x, shown);
    };
    row("From", edited.low, hertz, fmt::format("{:.0f} Hz", edited.low));
    row("To", edited.high, hertz, fmt::format("{:.0f} Hz", edited.high));
    row("Gain", edited.gain, {}, {});
    tooltip(control.kind == ControlKind::Camera ? "At full level, this is added to the zoom."
                                                : "At full level, this is added to the value.");
    ImGui::EndDisabled();
}

void drawMidiRows(const State& state, const Control& control, std::map<std::string, size_t>& knobs,
                  Commands& commands) {
    sectionTitle("MIDI");
    constexpr std::array cameraParts = {"yaw", "pitch", "pan x", "pan y", "zoom"};
    const std::string_view letters = control.kind == ControlKind::Color ? "rgba" : "xyzw";
    for (size_t component = 0; component < control.initial.size(); ++component) {
        const std::string part = control.kind == ControlKind::Camera ? cameraParts.at(component)
                                 : control.initial.size() == 1       ? "a knob or a pad"
                                 : control.type.columns == 1         ? std::string(1, letters[component])
                                                                     : std::to_string(component);
        const auto bound = std::ranges::find(knobs, component, [](const auto& knob) { return knob.second; });
        if (!listRow(static_cast<int>(component), (bound == knobs.end() ? "Learn " : "Forget ") + part, false,
                     bound == knobs.end() ? "" : bound->first))
            continue;
        if (bound == knobs.end()) {
            commands.emplace_back(command::LearnMidi{MidiTarget{control.name, component}});
        } else {
            knobs.erase(bound);
        }
    }
    if (!state.midi) paragraph("Learning switches MIDI on.", color::dim);
}

}  // namespace

void drawAutomationMenu(const State& state, const Control& control, Animation& animation,
                        Commands& commands) {
    if (iconButton("more", Icon::Down, "Follow the sound, or a MIDI knob")) ImGui::OpenPopup("automation");
    nameWidget("automate " + control.name);
    if (!ImGui::IsPopupOpen("automation")) return;
    ImGui::SetNextWindowPos(ImGui::GetItemRectMin(), ImGuiCond_Always, {0, 1});
    ImGui::SetNextWindowSizeConstraints({px(270), 0}, {px(270), ImGui::GetItemRectMin().y});
    if (!beginMenu("automation")) return;
    const Automation before = animation.of(control) ? *animation.of(control) : Automation{control.typeName()};
    Automation automation = before;
    drawBandRows(control, automation.band);
    if (!state.microphone && !(state.project && state.project->leadingTrack()))
        paragraph("This needs a track or the microphone.", color::warning);
    drawMidiRows(state, control, automation.midi, commands);
    if (!automation.keys.empty()) {
        ImGui::Separator();
        if (listRow(-1, "Remove all keyframes")) automation.keys.clear();
    }
    if (automation != before) animation.controls[control.name] = std::move(automation);
    ImGui::EndPopup();
}

std::string describeSources(const Automation& automation) {
    std::vector<std::string> parts;
    if (automation.band)
        parts.push_back(
            fmt::format("follows {:.0f} to {:.0f} Hz", automation.band->low, automation.band->high));
    for (const auto& [source, component] : automation.midi) parts.push_back(source);
    return join(parts, "  ·  ");
}

}  // namespace raytoy::ui
