#include "sound/spectra.h"

#include <algorithm>
#include <numeric>

#include "sound/sound_source.h"

namespace raytoy::sound {

double Spectra::levelBetween(double low, double high) const {
    const auto binOf = [](double hertz) {
        return std::lround(std::clamp(hertz * 2 * binCount / sampleRate, 0.0, binCount - 1.0));
    };
    const long first = binOf(std::min(low, high));
    const long end = binOf(std::max(low, high)) + 1;
    return std::accumulate(levels.begin() + first, levels.begin() + end, 0.0) /
           static_cast<double>(255 * (end - first));
}

Image textureOf(const Spectra& spectra, Layout layout, int columns) {
    constexpr int width = binCount;
    if (layout == Layout::Shadertoy) {
        Image image({width / 2, 2}, 1);
        std::copy_n(spectra.levels.begin(), width / 2, image.at(0, 0));
        std::copy_n(spectra.wave.begin(), width / 2, image.at(0, 1));
        return image;
    }
    if (layout == Layout::Levels || layout == Layout::Wave) {
        // VEDA's are luminance textures, which read as grey.
        const int count = columns > 0 ? columns : width;
        Image image({count, 1}, 4);
        const auto& bytes = layout == Layout::Levels ? spectra.levels : spectra.wave;
        for (int column = 0; column < count; ++column) {
            const int first = column * width / count;
            const int covered = std::max(1, (column + 1) * width / count - first);
            const int sum = std::accumulate(bytes.begin() + first, bytes.begin() + first + covered, 0);
            std::fill_n(image.at(column, 0), 3, static_cast<uint8_t>(sum / covered));
            image.at(column, 0)[3] = 255;
        }
        return image;
    }
    Image image({width, 1}, 1, SampleType::Float);
    std::ranges::copy(layout == Layout::Fft        ? spectra.fft
                      : layout == Layout::Smoothed ? spectra.smoothed
                                                   : spectra.integrated,
                      image.at<float>());
    return image;
}

}  // namespace raytoy::sound
