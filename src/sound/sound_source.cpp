#include "sound/sound_source.h"

#include <algorithm>

namespace raytoy::sound {

Sample clamped(Sample sample) {
    const auto one = [](float value) { return std::isnan(value) ? 0 : std::clamp(value, -1.F, 1.F); };
    return {one(sample.left), one(sample.right)};
}

Peaks peaksOf(std::span<const Sample> samples) {
    Peaks peaks;
    while (!samples.empty()) {
        const size_t count = std::min<size_t>(samplesPerPeak, samples.size());
        float largest = 0;
        for (const Sample sample : samples.first(count))
            largest = std::max(largest, std::max(std::abs(sample.left), std::abs(sample.right)));
        peaks.push_back(static_cast<uint8_t>(std::min(largest, 1.F) * 255));
        samples = samples.subspan(count);
    }
    return peaks;
}

}  // namespace raytoy::sound
