#pragma once

#include <mutex>

#include "sound/analyzer.h"

namespace raytoy::sound {

/// Analyses sound as it arrives from a device.
class LiveAnalyzer {
public:
    LiveAnalyzer();

    /// Only one thread may call it.
    void add(std::span<const Sample> samples);
    /// Any thread may call it. Never null.
    std::shared_ptr<const Spectra> newest() const;

private:
    class Ring;

    std::shared_ptr<Ring> ring_;
    Analyzer analyzer_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Spectra> newest_ = std::make_shared<Spectra>();
};

}  // namespace raytoy::sound
