#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace raytoy::sound {

constexpr int sampleRate = 44100;

/// One moment of stereo sound, nominally within -1..1.
struct Sample {
    float left = 0;
    float right = 0;

    bool operator==(const Sample&) const = default;
};

inline int64_t sampleAt(double seconds) {
    return std::llround(seconds * sampleRate);
}

/// Within -1..1, with NaN as 0.
Sample clamped(Sample sample);

/// Sound that any thread may read from any place.
class Source {
public:
    virtual ~Source() = default;
    /// Fills `samples` from the sample `first` on. There is silence before sample 0.
    virtual void read(int64_t first, std::span<Sample> samples) const = 0;
};

/// A waveform for drawing: the largest magnitude of each `samplesPerPeak` samples, with 255 for full scale.
using Peaks = std::vector<uint8_t>;
constexpr int samplesPerPeak = 512;

Peaks peaksOf(std::span<const Sample> samples);

/// A decoded file, which repeats without end.
class Track : public Source {
public:
    double seconds() const { return static_cast<double>(length) / sampleRate; }

    /// In samples, and above zero.
    int64_t length = 0;
    Peaks peaks;
};

}  // namespace raytoy::sound
