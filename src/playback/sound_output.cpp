#include "playback/sound_output.h"

#include <utility>

#include "base/attempt.h"

namespace raytoy::playback {

double SoundOutput::now() const {
    const std::lock_guard lock(mutex_);
    return clock_.now(systemClock_.seconds());
}

double SoundOutput::latency() const {
    const std::lock_guard lock(mutex_);
    return latency_;
}

sound::Playhead SoundOutput::playhead() const {
    const std::lock_guard lock(mutex_);
    return mix_.playhead;
}

void SoundOutput::hold() {
    const std::lock_guard lock(mutex_);
    mix_ = {};
}

void SoundOutput::setDrawn(std::shared_ptr<const sound::DrawnSound> drawn) {
    const std::lock_guard lock(mutex_);
    mix_.drawn = std::move(drawn);
}

void SoundOutput::play(const sound::Playhead& playhead, sound::Tracks tracks, bool hasSoundPass,
                       float volume) {
    const bool isWanted = hasSoundPass || !tracks.empty();
    const std::lock_guard lock(mutex_);
    mix_ = {playhead, std::move(tracks), hasSoundPass ? mix_.drawn : nullptr, volume};
    if (std::exchange(isWanted_, isWanted) == isWanted) return;
    opener_.post([this, isWanted] {
        if (isWanted) return open();
        stream_.reset();
        const std::lock_guard again(mutex_);
        latency_ = 0;
    });
}

void SoundOutput::open() {
    const Diagnostics faults = attempt([&] {
        stream_ = std::make_unique<platform::SoundStream>(
            platform::SoundStream::Direction::Output, "",
            [this](std::span<sound::Sample> samples, double latency) { fill(samples, latency); });
    });
    if (!faults.empty()) failed_(faults);
}

void SoundOutput::fill(std::span<sound::Sample> samples, double latency) {
    std::unique_lock lock(mutex_);
    latency_ = latency;
    // A frame is seen this long after its time was read, so the sound waits for it.
    constexpr double pictureLatency = 1.5 / 60;
    const double heardAt =
        clock_.takeSamples(systemClock_.seconds(), samples.size(), latency) - pictureLatency;
    const sound::Mix mix = mix_;
    lock.unlock();
    mixer_.fill(mix, heardAt, samples);
}

}  // namespace raytoy::playback
