#include "sound/analyzer.h"

#include <kiss_fftr.h>

#include <algorithm>
#include <cstdlib>
#include <numbers>

#include "base/stated_limits.h"

namespace raytoy::sound {
namespace {

constexpr size_t blockLength = 2 * binCount;
constexpr int browserSteps = 64;
/// Older blocks would add less than a millionth.
constexpr int bonzomaticSteps = 132;
constexpr int64_t stepsPerCheckpoint = 3600;

const std::array<float, blockLength>& blackmanWindow() {
    static const auto window = [] {
        std::array<float, blockLength> weights{};
        for (size_t index = 0; index < blockLength; ++index) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(index) / blockLength;
            weights[index] = static_cast<float>(0.42 - 0.5 * std::cos(angle) + 0.08 * std::cos(2 * angle));
        }
        return weights;
    }();
    return window;
}

uint8_t flooredByte(float value) {
    return static_cast<uint8_t>(std::clamp(value, 0.F, 255.F));
}

}  // namespace

Analyzer::Analyzer(std::shared_ptr<const Source> source)
    : source_(std::move(source)), plan_(kiss_fftr_alloc(blockLength, 0, nullptr, nullptr), std::free) {}

std::array<float, blockLength> Analyzer::blockBefore(int64_t end) const {
    std::array<Sample, blockLength> stereo;
    source_->read(end - static_cast<int64_t>(blockLength), stereo);
    std::array<float, blockLength> mono{};
    std::ranges::transform(stereo, mono.begin(),
                           [](Sample sample) { return (sample.left + sample.right) / 2; });
    return mono;
}

Bins Analyzer::transform(int64_t end, Window window) const {
    Bins magnitudes{};
    if (end <= 0) return magnitudes;
    std::array<float, blockLength> block = blockBefore(end);
    if (window == Blackman) std::ranges::transform(block, blackmanWindow(), block.begin(), std::multiplies());
    std::array<kiss_fft_cpx, binCount + 1> terms{};
    kiss_fftr(plan_.get(), block.data(), terms.data());
    const float scale = window == Blackman ? 1.F / blockLength : 2.F / binCount;
    std::transform(terms.begin(), terms.end() - 1, magnitudes.begin(), [scale](kiss_fft_cpx term) {
        return scale * std::sqrt(term.r * term.r + term.i * term.i);
    });
    return magnitudes;
}

const Bins& Analyzer::cached(int64_t end, Window window) {
    std::map<int64_t, Bins>& known = magnitudes_[window];
    const auto found = known.find(end);
    return found != known.end() ? found->second : known.emplace(end, transform(end, window)).first->second;
}

Bins Analyzer::smooth(int64_t end, Window window, int steps, float kept) {
    Bins smoothed{};
    // Plain pointers keep this loop quick in a build that is not optimised.
    float* const sum = smoothed.data();
    for (int64_t back = steps - 1; back >= 0; --back) {
        const float* const block = cached(end - back * samplesPerStep, window).data();
        for (size_t bin = 0; bin < binCount; ++bin) sum[bin] = kept * sum[bin] + (1 - kept) * block[bin];
    }
    return smoothed;
}

void Analyzer::fillLevelsAndWave(int64_t end, Spectra& spectra) {
    std::ranges::transform(
        smooth(end, Blackman, browserSteps, 0.8F), spectra.levels.begin(),
        [](float magnitude) { return flooredByte(255 * (20 * std::log10(magnitude) + 100) / 70); });
    const std::array<float, blockLength> block = blockBefore(end);
    std::transform(block.begin(), block.begin() + binCount, spectra.wave.begin(),
                   [](float sample) { return flooredByte(128 * (1 + sample)); });
}

bool Analyzer::integrate(int64_t steps, const std::function<bool()>& keepGoing) {
    const int64_t checkpoint = std::min<int64_t>(steps / stepsPerCheckpoint, std::ssize(checkpoints_) - 1);
    if (steps < integratedSteps_ || checkpoint * stepsPerCheckpoint > integratedSteps_) {
        integral_ = checkpoints_[static_cast<size_t>(checkpoint)];
        integratedSteps_ = checkpoint * stepsPerCheckpoint;
    }
    while (integratedSteps_ < steps) {
        if (steps - integratedSteps_ > 60 && keepGoing && !keepGoing()) return false;
        const Bins fft = transform(++integratedSteps_ * samplesPerStep, Rectangle);
        for (size_t bin = 0; bin < binCount; ++bin) {
            float& sum = integral_.sum[bin];
            sum += integral_.damped[bin] = 0.6F * integral_.damped[bin] + 0.4F * fft[bin];
            if (sum > 1024) sum -= 1024;
        }
        if (integratedSteps_ == std::ssize(checkpoints_) * stepsPerCheckpoint)
            checkpoints_.push_back(integral_);
    }
    return true;
}

std::optional<Spectra> Analyzer::at(double time, Layouts wanted, const std::function<bool()>& keepGoing) {
    const int64_t end = sampleAt(time);
    const auto wants = [&](Layout layout) { return (wanted & only(layout)).any(); };
    for (std::map<int64_t, Bins>& known : magnitudes_) {
        constexpr size_t mostKept = 1024;
        if (known.size() > mostKept) known.clear();
        known.erase(known.begin(), known.lower_bound(end - int64_t{bonzomaticSteps} * samplesPerStep));
    }
    Spectra spectra;
    if (wants(Layout::Shadertoy) || wants(Layout::Levels) || wants(Layout::Wave))
        fillLevelsAndWave(end, spectra);
    if (wants(Layout::Fft)) spectra.fft = cached(end, Rectangle);
    if (wants(Layout::Smoothed)) spectra.smoothed = smooth(end, Rectangle, bonzomaticSteps, 0.9F);
    if (wants(Layout::Integrated)) {
        const int64_t steps = std::max<int64_t>(end, 0) / samplesPerStep % (limits::integratedSeconds * 60);
        if (!integrate(steps, keepGoing)) return std::nullopt;
        spectra.integrated = integral_.sum;
    }
    return spectra;
}

}  // namespace raytoy::sound
