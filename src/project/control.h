#pragma once

#include <map>

#include "base/diagnostic.h"
#include "glsl/analysis/annotation.h"
#include "glsl/types.h"
#include "project/feed.h"

namespace raytoy {

using Value = std::vector<double>;

/// A value that the user chose. It applies to a control of the same name and type.
struct TypedValue {
    std::string type;
    Value value;

    bool operator==(const TypedValue&) const = default;
};

using Values = std::map<std::string, TypedValue>;

enum class ControlKind { Number, Toggle, Choice, Color, Direction, Camera };

/// One scalar, vector or matrix that the user can turn: `tint`, `weights[2]` or `lights[0].color`.
struct Control {
    std::string name;
    glsl::Type type;
    ControlKind kind = ControlKind::Number;
    /// A camera's has the five numbers of camera.h.
    Value initial;
    glsl::Annotation annotation;
    /// What a guess feeds it for as long as the user gives it no value.
    std::optional<Feed> guessedFeed;

    /// As GLSL spells it, or "camera".
    std::string typeName() const;
    /// What the panel calls it.
    std::string_view label() const;
    /// What the choice at this position sets, and what the one of this name does.
    double choiceValue(size_t position) const;
    std::optional<double> choiceNamed(std::string_view choice) const;
    /// The user's value if `values` has one that fits, else the initial one.
    const Value& valueIn(const Values& values) const;
};

using Controls = std::vector<Control>;

/// The user's value for a uniform, if there is one of this type and of the length of `otherwise`.
const Value& chosenValue(const Values& values, const std::string& name, const std::string& type,
                         const Value& otherwise);

/// Whether a component of this kind can hold the number.
bool fitsScalar(double number, glsl::Scalar scalar);

/// The kind that suits a uniform of this name and type, as far as its annotation fits it.
ControlKind controlKindOf(std::string_view name, const glsl::Type& type, const glsl::Annotation& annotation);

const Control* findControl(const Controls& controls, std::string_view name);

/// Reads the VALUE of `--set NAME=VALUE` or another flag. Throws a UsageError that says what the control
/// takes.
TypedValue parseTypedValue(const Control& control, std::string_view text, std::string_view flag = "--set");

/// Forgets the values whose control has changed its type or its default, so that the file's word counts.
void dropOutdatedValues(Values& values, const Controls& before, const Controls& after);

}  // namespace raytoy
