#include "project/animation.h"

#include <algorithm>
#include <cmath>

namespace raytoy {
namespace {

/// The slope of a smooth curve at a key. It is zero at the ends and at each turn, so the curve never
/// overshoots.
double slopeAt(const std::vector<Keyframe>& keys, size_t key, size_t component) {
    if (key == 0 || key + 1 == keys.size() || keys[key - 1].curve == Curve::Hold ||
        keys[key].curve == Curve::Hold)
        return 0;
    const auto slopeFrom = [&](size_t from) {
        return (keys[from + 1].value[component] - keys[from].value[component]) /
               (keys[from + 1].time - keys[from].time);
    };
    const double before = slopeFrom(key - 1);
    const double after = slopeFrom(key);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

bool jumpsBetweenKeys(const Control& control) {
    return control.kind == ControlKind::Toggle || control.kind == ControlKind::Choice;
}

Value keyedValue(const Control& control, const Automation& automation, double time) {
    if (!jumpsBetweenKeys(control)) return automation.valueAt(time);
    const auto next = std::ranges::upper_bound(automation.keys, time, {}, &Keyframe::time);
    return (next == automation.keys.begin() ? next : next - 1)->value;
}

}  // namespace

bool Automation::fits(const Control& control) const {
    const auto hasItsLength = [&](const Keyframe& key) { return key.value.size() == control.initial.size(); };
    return type == control.typeName() && std::ranges::all_of(keys, hasItsLength);
}

const Keyframe* Automation::keyNear(double time) const {
    const auto distance = [&](const Keyframe& key) { return std::abs(key.time - time); };
    const auto nearest = std::ranges::min_element(keys, {}, distance);
    return nearest != keys.end() && distance(*nearest) < 0.5 / 60 ? &*nearest : nullptr;
}

void Automation::setKey(Keyframe key) {
    std::erase_if(keys, [&](const Keyframe& each) { return each.time == key.time; });
    const auto next = std::ranges::upper_bound(keys, key.time, {}, &Keyframe::time);
    keys.insert(next, std::move(key));
}

void Automation::setValueAt(double time, Value value) {
    if (const Keyframe* near = keyNear(time)) return setKey({near->time, std::move(value), near->curve});
    const auto next = std::ranges::upper_bound(keys, time, {}, &Keyframe::time);
    setKey({time, std::move(value),
            keys.empty() ? Curve::Smooth : (next == keys.begin() ? next : next - 1)->curve});
}

Value Automation::valueAt(double time) const {
    const auto next =
        static_cast<size_t>(std::ranges::upper_bound(keys, time, {}, &Keyframe::time) - keys.begin());
    if (next == 0) return keys.front().value;
    const Keyframe& from = keys[next - 1];
    if (next == keys.size() || from.curve == Curve::Hold) return from.value;
    const double span = keys[next].time - from.time;
    const double part = (time - from.time) / span;
    Value value = from.value;
    for (size_t index = 0; index < value.size(); ++index) {
        const double rise = keys[next].value[index] - from.value[index];
        value[index] += rise * part;
        if (from.curve == Curve::Linear) continue;
        // A cubic Hermite curve, written as its distance from the straight line.
        const double start = slopeAt(keys, next - 1, index) * span - rise;
        const double end = slopeAt(keys, next, index) * span - rise;
        value[index] += part * (1 - part) * ((1 - part) * start - part * end);
    }
    return value;
}

const Automation* Animation::of(const Control& control) const {
    const auto found = controls.find(control.name);
    return found != controls.end() && found->second.fits(control) ? &found->second : nullptr;
}

Automation& Animation::edit(const Control& control) {
    if (!of(control)) controls[control.name] = {control.typeName()};
    return controls.at(control.name);
}

bool Animation::movesAny(const Controls& all) const {
    return !controls.empty() && std::ranges::any_of(all, [this](const Control& each) { return moves(each); });
}

bool Animation::followsSound() const {
    return std::ranges::any_of(controls, [](const auto& each) { return each.second.band.has_value(); });
}

const SharedAnimation& noAnimation() {
    static const SharedAnimation none = std::make_shared<const Animation>();
    return none;
}

std::vector<CurvePiece> piecesOf(const Control& control, const Automation& automation) {
    const std::vector<Keyframe>& keys = automation.keys;
    std::vector<CurvePiece> pieces;
    for (size_t from = 0; from + 1 < keys.size(); ++from) {
        const Curve curve = jumpsBetweenKeys(control) ? Curve::Hold : keys[from].curve;
        const double span = keys[from + 1].time - keys[from].time;
        std::vector<Value> terms(4, keys[from].value);
        for (size_t index = 0; index < terms[0].size(); ++index) {
            const double rise = keys[from + 1].value[index] - keys[from].value[index];
            const double start = curve == Curve::Smooth ? slopeAt(keys, from, index) * span : rise;
            const double end = slopeAt(keys, from + 1, index) * span;
            terms[1][index] = start;
            terms[2][index] = 3 * rise - 2 * start - end;
            terms[3][index] = start + end - 2 * rise;
        }
        terms.resize(curve == Curve::Hold ? 1 : curve == Curve::Linear ? 2 : 4);
        pieces.push_back({keys[from].time, keys[from + 1].time, std::move(terms)});
    }
    return pieces;
}

Values animatedValues(Values values, const Animation& animation, const Controls& controls, double time,
                      const sound::Spectra* spectra) {
    for (const Control& control : controls) {
        if (!animation.moves(control)) continue;
        const Automation& automation = *animation.of(control);
        Value value =
            automation.keys.empty() ? control.valueIn(values) : keyedValue(control, automation, time);
        if (const std::optional<SoundBand>& band = automation.band; band && spectra) {
            const double added = band->gain * spectra->levelBetween(band->low, band->high);
            const size_t first = control.kind == ControlKind::Camera ? value.size() - 1 : 0;
            for (size_t index = first; index < value.size(); ++index) value[index] += added;
        }
        if (control.type.scalar != glsl::Scalar::Float) {
            for (double& number : value) number = std::round(number);
        }
        values[control.name] = {automation.type, std::move(value)};
    }
    return values;
}

}  // namespace raytoy
