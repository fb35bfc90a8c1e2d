#pragma once

#include "base/stopwatch.h"
#include "platform/sound_device.h"
#include "platform/worker.h"
#include "sound/device_clock.h"
#include "sound/mixer.h"

namespace raytoy::playback {

/// The speakers, and the clock that playback keeps. With no sound device that is the system's clock.
/// Any thread may call it.
class SoundOutput {
public:
    /// `failed` runs on a thread of its own if the device cannot be opened.
    explicit SoundOutput(std::function<void(const Diagnostics&)> failed) : failed_(std::move(failed)) {}

    /// In seconds from any start.
    double now() const;
    /// Zero while no device is open.
    double latency() const;

    /// The device is open only while there is something to hear.
    void play(const sound::Playhead& playhead, sound::Tracks tracks, bool hasSoundPass, float volume);
    /// Fades out, and leaves the device as it is.
    void hold();
    void setDrawn(std::shared_ptr<const sound::DrawnSound> drawn);
    sound::Playhead playhead() const;
    bool busy() const { return opener_.busy(); }

private:
    void open();
    void fill(std::span<sound::Sample> samples, double latency);

    const std::function<void(const Diagnostics&)> failed_;
    const Stopwatch systemClock_;
    mutable std::mutex mutex_;
    sound::DeviceClock clock_;
    sound::Mix mix_;
    double latency_ = 0;
    bool isWanted_ = false;
    /// The device's thread has the first, and the opener's the second.
    sound::Mixer mixer_;
    std::unique_ptr<platform::SoundStream> stream_;
    Worker opener_;
};

}  // namespace raytoy::playback
