#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "sound/sound_source.h"
#include "sound/spectra.h"

struct kiss_fftr_state;

namespace raytoy::sound {

/// The hosts analyse once a frame. Here that is at 60 frames a second, whatever the real rate is.
constexpr int samplesPerStep = sampleRate / 60;

/// Playback that keeps its times on this grid needs about one transform a frame, and not 64.
constexpr double cheapTimesPerSecond = 300;

/// Gives a source's spectra as a function of the time alone. What it keeps between calls only saves work.
class Analyzer {
public:
    explicit Analyzer(std::shared_ptr<const Source> source);

    /// Fills in only what `wanted` needs. Returns nothing if `keepGoing` stops the integration from time 0.
    std::optional<Spectra> at(double time, Layouts wanted, const std::function<bool()>& keepGoing = {});

private:
    enum Window { Rectangle, Blackman };
    struct Integral {
        Bins damped{};
        Bins sum{};
    };

    /// The mono samples before the sample `end`.
    std::array<float, 2 * binCount> blockBefore(int64_t end) const;
    Bins transform(int64_t end, Window window) const;
    const Bins& cached(int64_t end, Window window);
    Bins smooth(int64_t end, Window window, int steps, float kept);
    void fillLevelsAndWave(int64_t end, Spectra& spectra);
    bool integrate(int64_t steps, const std::function<bool()>& keepGoing);

    std::shared_ptr<const Source> source_;
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> plan_;
    /// By window, and by the end of the block.
    std::array<std::map<int64_t, Bins>, 2> magnitudes_;
    Integral integral_;
    int64_t integratedSteps_ = 0;
    /// The integral at regular intervals, from which a seek goes on.
    std::vector<Integral> checkpoints_{1};
};

}  // namespace raytoy::sound
