#include "ui/widgets/number_scale.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace raytoy::ui {
namespace {

int leadingExponent(double value) {
    return value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value))));
}

/// Gives the double that the decimal number would be read as, so that presets stay short.
double roundedTo(double value, int exponent) {
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

template <typename Number>
double clampedTo(double value) {
    return std::clamp<double>(value, std::numeric_limits<Number>::lowest(),
                              std::numeric_limits<Number>::max());
}

bool isLogarithmic(const NumberScale& scale) {
    return scale.logarithmic && scale.range && (*scale.range)[0] * (*scale.range)[1] > 0;
}

}  // namespace

double NumberScale::fractionOf(double value) const {
    const auto [low, high] = range.value();
    if (low == high) return 0;
    value = std::clamp(value, std::min(low, high), std::max(low, high));
    return isLogarithmic(*this) ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
}

double NumberScale::valueAt(double fraction) const {
    const auto [low, high] = range.value();
    if (fraction <= 0) return representable(low);
    if (fraction >= 1) return representable(high);
    double value =
        isLogarithmic(*this) ? low * std::pow(high / low, fraction) : std::lerp(low, high, fraction);
    if (step > 0) {
        value = low + std::round((value - low) / step) * step;
    } else {
        value = roundedTo(
            value, isLogarithmic(*this) ? leadingExponent(value) - 2 : leadingExponent((high - low) / 200));
    }
    return representable(std::clamp(value, std::min(low, high), std::max(low, high)));
}

double NumberScale::dragged(double start, double units) const {
    constexpr double unitsPerStep = 8;
    if (step > 0) return representable(start + std::trunc(units / unitsPerStep) * step);
    const int exponent = dragExponent(start);
    const double perUnit = std::pow(10.0, exponent);
    if (scalar != glsl::Scalar::Float)
        return representable(start + units * std::max(perUnit, 1 / unitsPerStep));
    return units == 0 ? start : representable(roundedTo(start + units * perUnit, exponent - 1));
}

double NumberScale::representable(double value) const {
    if (bounds) value = std::clamp(value, (*bounds)[0], (*bounds)[1]);
    if (scalar == glsl::Scalar::Float) return clampedTo<float>(value);
    return std::round(scalar == glsl::Scalar::Uint ? clampedTo<uint32_t>(value) : clampedTo<int32_t>(value));
}

std::string NumberScale::format(double value) const {
    // Adding zero turns -0 into 0.
    if (scalar != glsl::Scalar::Float) return fmt::format("{:.0f}", value + 0.0);
    return fmt::format("{:.{}g}", value + 0.0, std::clamp(leadingExponent(value) + 1, 4, 7));
}

int dragExponent(double value) {
    // Numbers from 0.1 to 10 all move by hundredths, so that the speed does not change as a value passes 1.
    const int leading = leadingExponent(value);
    return leading < 0 ? leading - 1 : leading - 2;
}

}  // namespace raytoy::ui
