#include "sound/live_analyzer.h"

namespace raytoy::sound {

/// The last samples. The analyzer has cached what it needs of the earlier ones.
class LiveAnalyzer::Ring : public Source {
public:
    void read(int64_t first, std::span<Sample> samples) const override {
        for (Sample& sample : samples) {
            sample = first >= 0 ? samples_[static_cast<size_t>(first) % samples_.size()] : Sample{};
            ++first;
        }
    }

    /// Returns how many have been added in all.
    int64_t add(Sample sample) {
        samples_[static_cast<size_t>(count_) % samples_.size()] = sample;
        return ++count_;
    }

private:
    std::array<Sample, 2 * binCount> samples_;
    int64_t count_ = 0;
};

LiveAnalyzer::LiveAnalyzer() : ring_(std::make_shared<Ring>()), analyzer_(ring_) {}

void LiveAnalyzer::add(std::span<const Sample> samples) {
    for (const Sample sample : samples) {
        const int64_t count = ring_->add(clamped(sample));
        if (count % samplesPerStep != 0) continue;
        auto spectra = std::make_shared<const Spectra>(
            *analyzer_.at(static_cast<double>(count) / sampleRate, Layouts().set()));
        const std::lock_guard lock(mutex_);
        newest_ = std::move(spectra);
    }
}

std::shared_ptr<const Spectra> LiveAnalyzer::newest() const {
    const std::lock_guard lock(mutex_);
    return newest_;
}

}  // namespace raytoy::sound
