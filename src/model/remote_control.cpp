#include "model/remote_control.h"

#include <fmt/format.h>

#include <algorithm>

namespace raytoy {
namespace {

/// The number that a knob at `part` of its way gives a component.
double knobValue(const Control& control, size_t component, double part) {
    constexpr std::array<double, camera::numberCount> cameraReach = {180, 89, 1, 1, 2};
    const glsl::Annotation& annotation = control.annotation;
    if (control.kind == ControlKind::Camera) return (2 * part - 1) * cameraReach.at(component);
    if (control.kind == ControlKind::Toggle) return part > 0 ? 1 : 0;
    if (control.kind == ControlKind::Choice && !annotation.range) {
        const auto last = static_cast<double>(annotation.choices.size() - 1);
        return control.choiceValue(static_cast<size_t>(std::lround(part * last)));
    }
    const bool isWhole = control.type.scalar != glsl::Scalar::Float;
    const double top = isWhole ? 127 : 1;
    const auto [low, high] =
        annotation.range.value_or(std::array{control.kind == ControlKind::Direction ? -1.0 : 0.0, top});
    const double value = annotation.logarithmic && low * high > 0 ? low * std::pow(high / low, part)
                                                                  : std::lerp(low, high, part);
    const double step = annotation.step > 0 ? annotation.step : isWhole ? 1 : 0;
    return step > 0 ? low + std::round((value - low) / step) * step : value;
}

Commands refusal(const platform::OscMessage& message, std::string_view cause) {
    return {command::Notify{fmt::format("OSC {}: {}", message.address, cause), true}};
}

Commands setByOsc(const platform::OscMessage& message, std::string_view name, const State& state) {
    const Control* control = findControl(state.controls, name);
    if (!control) return refusal(message, "this shader has no such control");
    Value value = message.numbers;
    if (const std::optional<double> named = control->choiceNamed(message.text)) value = {*named};
    if (value.size() != control->initial.size())
        return refusal(message,
                       fmt::format("a {} takes {} numbers", control->typeName(), control->initial.size()));
    for (double& number : value) {
        // Many controllers send nothing but floats.
        if (control->type.scalar != glsl::Scalar::Float) number = std::round(number);
        if (!fitsScalar(number, control->type.scalar))
            return refusal(message, fmt::format("a {} cannot hold {}", control->typeName(), number));
    }
    return {command::SetValue{control->name, std::move(value)}};
}

Commands openByOsc(const platform::OscMessage& message, const State& state) {
    for (size_t index = 0; index < state.listing.size(); ++index) {
        const bool isMeant = message.numbers.empty() ? state.listing[index].id == message.text
                                                     : message.numbers[0] == static_cast<double>(index + 1);
        if (isMeant) return {command::OpenEntry{index}};
    }
    return refusal(message, "the open list has no shader of this name or number");
}

}  // namespace

Commands commandsFor(const platform::MidiEvent& event, const State& state) {
    if (event.source.empty()) return {command::OpenEntry{static_cast<size_t>(event.value)}};
    Commands commands;
    if (event.value > 0 && event.source == state.settings.midiPrevious)
        commands.emplace_back(command::Step{-1});
    if (event.value > 0 && event.source == state.settings.midiNext) commands.emplace_back(command::Step{1});
    for (const Control& control : state.controls) {
        const Automation* automation = state.animation->of(control);
        if (!automation || !automation->midi.contains(event.source)) continue;
        const size_t component = automation->midi.at(event.source);
        Value value = control.valueIn(state.keyedValues());
        if (component >= value.size()) continue;
        // A knob is on from its middle, and a pad however softly it is struck.
        const bool isLow =
            control.kind == ControlKind::Toggle && !event.source.starts_with("note") && event.value < 0.5;
        value[component] = knobValue(control, component, isLow ? 0 : event.value);
        commands.emplace_back(command::SetValue{control.name, std::move(value)});
    }
    return commands;
}

Commands commandsFor(const platform::OscMessage& message, const State& state) {
    const std::string_view address = message.address;
    if (!address.starts_with("/raytoy/"))
        return setByOsc(message, address.substr(address.starts_with('/') ? 1 : 0), state);
    const std::string_view verb = address.substr(address.find('/', 1) + 1);
    if (verb == "shader") return openByOsc(message, state);
    if (verb == "seek") {
        const bool fits = message.numbers.size() == 1 && message.numbers[0] >= 0 && message.numbers[0] < 1e12;
        return fits ? Commands{command::Seek{message.numbers[0]}}
                    : refusal(message, "it takes a time in seconds");
    }
    const std::map<std::string_view, Command> buttons = {{"next", command::Step{1}},
                                                         {"previous", command::Step{-1}},
                                                         {"play", command::SetPaused{false}},
                                                         {"pause", command::SetPaused{true}},
                                                         {"rewind", command::Rewind{}}};
    if (!buttons.contains(verb))
        return refusal(message, "it is none of shader, next, previous, play, pause, rewind and seek");
    // A button sends 0 as it is let go.
    return message.numbers == Value{0} ? Commands() : Commands{buttons.at(verb)};
}

Commands commandsToBind(const std::string& source, const MidiTarget& target, const State& state) {
    Animation animation = *state.animation;
    Settings settings = state.settings;
    for (auto& [name, automation] : animation.controls) automation.midi.erase(source);
    for (std::string* pad : {&settings.midiPrevious, &settings.midiNext}) {
        if (*pad == source) pad->clear();
    }
    if (const Control* control = findControl(state.controls, target.control)) {
        std::map<std::string, size_t>& knobs = animation.edit(*control).midi;
        std::erase_if(knobs, [&](const auto& knob) { return knob.second == target.component; });
        knobs[source] = target.component;
    } else if (target.control.empty()) {
        (target.component == 0 ? settings.midiPrevious : settings.midiNext) = source;
    }
    return {command::SetAnimation{std::move(animation)}, command::ChangeSettings{std::move(settings)},
            command::Notify{"Learned " + source}};
}

}  // namespace raytoy
