#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include <string_view>
#include "base/image.h"

namespace raytoy::sound {

constexpr size_t binCount = 1024;
using Bins = std::array<float, binCount>;

/// What the hosts of shaders compute from the sound before one moment. docs/media.md has the formulas.
struct Spectra {
    Spectra() { wave.fill(128); }

    /// As a browser's AnalyserNode gives them: levels from -100 dB to -30 dB, and samples with 128 for zero.
    std::array<uint8_t, binCount> levels{};
    std::array<uint8_t, binCount> wave{};
    /// Bonzomatic's three.
    Bins fft{};
    Bins smoothed{};
    Bins integrated{};

    /// The mean of the levels between two frequencies in Hz, within 0..1.
    double levelBetween(double low, double high) const;
};

struct NamedBand {
    const char* name;
    double low;
    double high;
};

constexpr std::array<NamedBand, 3> usualBands = {
    {{"Bass", 20, 250}, {"Middle", 250, 4000}, {"Treble", 4000, 16000}}};

/// How a texture holds the spectra. Shadertoy's has the first halves of the levels and the wave as two rows.
enum class Layout { Shadertoy, Levels, Wave, Fft, Smoothed, Integrated };

/// In the order of Layout.
constexpr std::array<std::string_view, 6> layoutNames = {"shadertoy", "levels",   "wave",
                                                         "fft",       "smoothed", "integrated"};

/// By Layout.
using Layouts = std::bitset<6>;

inline Layouts only(Layout layout) {
    return Layouts().set(static_cast<size_t>(layout));
}

/// With `columns`, each texel of the levels or the wave is the mean of the values that it covers.
Image textureOf(const Spectra& spectra, Layout layout, int columns = 0);

}  // namespace raytoy::sound
