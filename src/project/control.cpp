#include "project/control.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.h"
#include "project/camera.h"

namespace raytoy {
namespace {

using glsl::Scalar;

bool isWholeWithin(double number, double least, double most) {
    return number == std::floor(number) && number >= least && number <= most;
}

std::optional<double> parseComponent(const Control& control, std::string_view text) {
    if (const std::optional<double> choice = control.choiceNamed(text)) return choice;
    if (control.type.scalar == Scalar::Bool && (text == "true" || text == "false"))
        return text == "true" ? 1 : 0;
    const std::optional<double> number = parseNumber(text);
    return number && fitsScalar(*number, control.type.scalar) ? number : std::nullopt;
}

std::string whatItTakes(const Control& control) {
    if (control.kind == ControlKind::Camera) return "five numbers: yaw, pitch, pan x, pan y, zoom";
    if (control.kind == ControlKind::Choice) {
        return "a whole number or one of " + join(control.annotation.choices, ", ");
    }
    constexpr std::array<std::string_view, 4> words = {"a number", "a whole number", "a whole number from 0",
                                                       "true or false"};
    std::string one(words[static_cast<size_t>(control.type.scalar)]);
    if (control.initial.size() == 1) return one;
    return fmt::format("{} values with commas between, each {}", control.initial.size(), one);
}

}  // namespace

std::string Control::typeName() const {
    return kind == ControlKind::Camera ? "camera" : glsl::typeName(type);
}

std::string_view Control::label() const {
    if (kind == ControlKind::Camera) return "Camera";
    return annotation.label.empty() ? name : annotation.label;
}

double Control::choiceValue(size_t position) const {
    return annotation.choiceValues.empty() ? static_cast<double>(position)
                                           : annotation.choiceValues[position];
}

std::optional<double> Control::choiceNamed(std::string_view choice) const {
    const auto found = std::ranges::find(annotation.choices, choice);
    if (kind != ControlKind::Choice || found == annotation.choices.end()) return std::nullopt;
    return choiceValue(static_cast<size_t>(found - annotation.choices.begin()));
}

const Value& Control::valueIn(const Values& values) const {
    return chosenValue(values, name, typeName(), initial);
}

const Value& chosenValue(const Values& values, const std::string& name, const std::string& type,
                         const Value& otherwise) {
    const auto found = values.find(name);
    const bool fits =
        found != values.end() && found->second.type == type && found->second.value.size() == otherwise.size();
    return fits ? found->second.value : otherwise;
}

bool fitsScalar(double number, Scalar scalar) {
    switch (scalar) {
        case Scalar::Float: return std::abs(number) <= std::numeric_limits<float>::max();
        case Scalar::Int: return isWholeWithin(number, INT32_MIN, INT32_MAX);
        case Scalar::Uint: return isWholeWithin(number, 0, UINT32_MAX);
        case Scalar::Bool: return isWholeWithin(number, 0, 1);
    }
    return false;
}

ControlKind controlKindOf(std::string_view name, const glsl::Type& type, const glsl::Annotation& annotation) {
    const bool floatVector = type.scalar == Scalar::Float && type.columns == 1;
    if (name == camera::uniformName && type == glsl::Type{Scalar::Float, 4, 4}) return ControlKind::Camera;
    if (type.scalar == Scalar::Bool) return ControlKind::Toggle;
    if (!annotation.choices.empty() && type.rows == 1) return ControlKind::Choice;
    if (annotation.color && floatVector && type.rows >= 3) return ControlKind::Color;
    if (annotation.direction && floatVector && type.rows == 3) return ControlKind::Direction;
    return ControlKind::Number;
}

const Control* findControl(const Controls& controls, std::string_view name) {
    const auto found = std::find_if(controls.begin(), controls.end(),
                                    [&](const Control& each) { return each.name == name; });
    return found == controls.end() ? nullptr : &*found;
}

TypedValue parseTypedValue(const Control& control, std::string_view text, std::string_view flag) {
    const std::vector<std::string_view> parts = split(text, ',');
    Value value;
    for (const std::string_view part : parts) {
        if (const std::optional<double> component = parseComponent(control, trim(part))) {
            value.push_back(*component);
        }
    }
    if (value.size() != parts.size() || value.size() != control.initial.size()) {
        throw UsageError(fmt::format("{} {}={}: this {} takes {}", flag, control.name, text,
                                     control.typeName(), whatItTakes(control)));
    }
    return {control.typeName(), value};
}

void dropOutdatedValues(Values& values, const Controls& before, const Controls& after) {
    std::erase_if(values, [&](const auto& entry) {
        const Control* then = findControl(before, entry.first);
        const Control* now = findControl(after, entry.first);
        if (!now) return false;
        return now->typeName() != entry.second.type || (then && then->initial != now->initial);
    });
}

}  // namespace raytoy
