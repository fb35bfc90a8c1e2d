#pragma once

#include <memory>

#include "base/time_range.h"
#include "project/control.h"
#include "sound/spectra.h"

namespace raytoy {

/// How a value goes from one keyframe to the next.
enum class Curve { Hold, Linear, Smooth };

/// In the order of Curve.
constexpr std::array<std::string_view, 3> curveNames = {"hold", "linear", "smooth"};

struct Keyframe {
    double time = 0;
    Value value;
    Curve curve = Curve::Linear;

    bool operator==(const Keyframe&) const = default;
};

/// Adds `gain` times the level of the sound between two frequencies in Hz. A camera's zoom gets it.
struct SoundBand {
    double low = 20;
    double high = 250;
    double gain = 1;

    bool operator==(const SoundBand&) const = default;
};

/// What changes one control without the user's hand.
struct Automation {
    /// As in TypedValue: it applies to a control of this type.
    std::string type;
    /// In order of time, with no two at the same time.
    std::vector<Keyframe> keys;
    std::optional<SoundBand> band;
    /// The component that each MIDI knob or pad sets, by the name that platform/midi_input.h gives it.
    std::map<std::string, size_t> midi;

    bool moves() const { return !keys.empty() || band; }
    bool fits(const Control& control) const;
    /// The key within half a frame of `time`, or null.
    const Keyframe* keyNear(double time) const;
    /// Adds the key, in place of one at the same time.
    void setKey(Keyframe key);
    /// Changes the key near `time`, or adds one with the curve of the key before it.
    void setValueAt(double time, Value value);
    /// There must be a key. The first and the last are held outside them.
    Value valueAt(double time) const;
    bool operator==(const Automation&) const = default;
};

/// All that the timeline holds for one shader.
struct Animation {
    /// By the control's name.
    std::map<std::string, Automation> controls;
    /// These two are for the window alone.
    std::optional<TimeRange> loop;
    double speed = 1;

    /// Null unless the control has an automation that fits it.
    const Automation* of(const Control& control) const;
    /// The same for changing it. It starts empty if there is none that fits.
    Automation& edit(const Control& control);
    bool moves(const Control& control) const { return of(control) && of(control)->moves(); }
    bool movesAny(const Controls& all) const;
    bool followsSound() const;
    bool operator==(const Animation&) const = default;
};

/// Never null, and never changed.
using SharedAnimation = std::shared_ptr<const Animation>;

const SharedAnimation& noAnimation();

/// The keyframes as cubic polynomials, each of the share of its time that has passed.
struct CurvePiece {
    double begin = 0;
    double end = 0;
    /// From the constant upwards. Those at the end that are zero are left out.
    std::vector<Value> coefficients;
};

/// One piece from each key to the next.
std::vector<CurvePiece> piecesOf(const Control& control, const Automation& automation);

/// `values` with the keyframes applied at `time`, and the bands too if `spectra` is given.
Values animatedValues(Values values, const Animation& animation, const Controls& controls, double time,
                      const sound::Spectra* spectra = nullptr);

}  // namespace raytoy
