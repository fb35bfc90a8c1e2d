#pragma once

#include <functional>
#include <memory>
#include <string>

#include "sound/sound_source.h"

/// Sound devices, at 44,100 Hz. Opening one can take a while, so it is no work for the window's thread.
namespace raytoy::platform {

/// Plays or records for as long as it lives.
class SoundStream {
public:
    /// Runs on the device's thread. It fills or reads the samples, which are heard in `latency` seconds.
    using Callback = std::function<void(std::span<sound::Sample> samples, double latency)>;
    enum class Direction { Output, Input };

    /// An empty `device` is the system's default. Throws an Error if there is no such device, or it refuses.
    SoundStream(Direction direction, const std::string& device, Callback callback);
    ~SoundStream();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The names of the microphones and line inputs. Listing them records nothing.
std::vector<std::string> soundInputs();

}  // namespace raytoy::platform
