#pragma once

#include <array>
#include <optional>
#include <string>

#include "glsl/types.h"

namespace raytoy::ui {

/// Which numbers a field offers, and how they lie along it.
struct NumberScale {
    glsl::Scalar scalar = glsl::Scalar::Float;
    /// Without one, the field is dragged and has no ends.
    std::optional<std::array<double, 2>> range;
    /// Zero for none.
    double step = 0;
    bool logarithmic = false;
    /// Unlike `range`, these also bind a typed value.
    std::optional<std::array<double, 2>> bounds;

    /// Both need a range. Fractions are within 0..1.
    double fractionOf(double value) const;
    double valueAt(double fraction) const;
    /// `start` after a drag of so many units to the right.
    double dragged(double start, double units) const;
    /// The nearest value that the type and the bounds allow. A typed value may lie outside the range.
    double representable(double value) const;
    std::string format(double value) const;
};

/// The power of ten that one unit of dragging adds to `value`.
int dragExponent(double value);

}  // namespace raytoy::ui
