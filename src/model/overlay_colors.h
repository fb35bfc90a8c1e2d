#pragma once

#include <algorithm>
#include <cmath>

#include "model/inspection.h"

/// The overlays' colours, which their legends share.
namespace raytoy {

using ByteColor = std::array<uint8_t, 4>;

/// For pixels that have nothing to show.
constexpr ByteColor dimmingColor = {0, 0, 0, 150};

constexpr ByteColor faultColor(Fault fault) {
    constexpr std::array<ByteColor, 3> colors = {
        {{255, 0, 255, 255}, {0, 230, 255, 255}, {255, 170, 0, 255}}};
    return colors[static_cast<size_t>(fault)];
}

/// From dark blue to pale yellow for 0..1. It grows steadily lighter, so it reads without colour vision too.
inline ByteColor heatColor(double heat) {
    constexpr std::array<std::array<double, 3>, 5> stops = {
        {{12, 12, 56}, {88, 28, 140}, {196, 56, 96}, {248, 148, 36}, {252, 250, 184}}};
    const double position = std::clamp(heat, 0.0, 1.0) * (stops.size() - 1);
    const size_t stop = std::min(static_cast<size_t>(position), stops.size() - 2);
    const auto part = [&](size_t channel) {
        return static_cast<uint8_t>(
            std::lerp(stops[stop][channel], stops[stop + 1][channel], position - static_cast<double>(stop)));
    };
    return {part(0), part(1), part(2), 255};
}

}  // namespace raytoy
