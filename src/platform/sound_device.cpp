#include "platform/sound_device.h"

#include <RtAudio.h>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/attempt.h"

namespace raytoy::platform {
namespace {

constexpr unsigned framesPerBuffer = 512;
/// Enough for the device to play on while a software renderer has all the cores.
constexpr unsigned bufferCount = 8;

struct FoundDevice {
    RtAudio::Api api = RtAudio::UNSPECIFIED;
    unsigned id = 0;
    std::string name;
    unsigned channels = 0;
};

std::unique_ptr<RtAudio> quietAudio(RtAudio::Api api) {
    auto audio = std::make_unique<RtAudio>(api);
    audio->showWarnings(false);
    return audio;
}

std::vector<unsigned> deviceIds(RtAudio& audio) {
#if RTAUDIO_VERSION_MAJOR >= 6
    return audio.getDeviceIds();
#else
    std::vector<unsigned> ids(audio.getDeviceCount());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
#endif
}

/// Those of the first interface that has any, with the default first.
std::vector<FoundDevice> findDevices(SoundStream::Direction direction) {
    const bool isInput = direction == SoundStream::Direction::Input;
    std::vector<RtAudio::Api> apis;
    RtAudio::getCompiledApi(apis);
    // A sound server shares the device and resamples, where ALSA may do neither. JACK never resamples.
    std::erase(apis, RtAudio::UNIX_JACK);
    std::stable_partition(apis.begin(), apis.end(),
                          [](RtAudio::Api api) { return api == RtAudio::LINUX_PULSE; });
    std::vector<FoundDevice> found;
    for (auto api = apis.begin(); api != apis.end() && found.empty(); ++api) {
        attempt([&] {
            const std::unique_ptr<RtAudio> audio = quietAudio(*api);
            for (const unsigned id : deviceIds(*audio)) {
                const RtAudio::DeviceInfo info = audio->getDeviceInfo(id);
                const unsigned channels = isInput ? info.inputChannels : info.outputChannels;
                const bool isDefault = isInput ? info.isDefaultInput : info.isDefaultOutput;
                if (channels > 0)
                    found.insert(isDefault ? found.begin() : found.end(),
                                 {*api, id, info.name, std::min(channels, 2U)});
            }
        });
    }
    return found;
}

}  // namespace

struct SoundStream::State {
    Callback callback;
    unsigned channels = 2;
    double queuedFrames = 0;
    std::vector<sound::Sample> samples;
    /// Last, so that its thread ends first.
    std::unique_ptr<RtAudio> audio;

    static int run(void* output, void* input, unsigned count, double /*time*/, RtAudioStreamStatus /*status*/,
                   void* self) {
        State& state = *static_cast<State*>(self);
        const size_t right = state.channels - 1;
        state.samples.resize(count);
        for (size_t index = 0; input && index < count; ++index) {
            const float* frame = static_cast<const float*>(input) + index * state.channels;
            state.samples[index] = {frame[0], frame[right]};
        }
        // Not every interface reports its latency.
        const double frames =
            std::max(static_cast<double>(state.audio->getStreamLatency()), state.queuedFrames);
        state.callback(state.samples, frames / sound::sampleRate);
        for (size_t index = 0; output && index < count; ++index) {
            float* frame = static_cast<float*>(output) + index * state.channels;
            const auto [leftValue, rightValue] = state.samples[index];
            frame[0] = leftValue;
            frame[right] = right == 0 ? (leftValue + rightValue) / 2 : rightValue;
        }
        return 0;
    }
};

SoundStream::SoundStream(Direction direction, const std::string& device, Callback callback)
    : state_(std::make_unique<State>(State{std::move(callback)})) {
    const bool isInput = direction == Direction::Input;
    const std::vector<FoundDevice> all = findDevices(direction);
    const auto found = device.empty() ? all.begin() : std::ranges::find(all, device, &FoundDevice::name);
    if (found == all.end()) {
        throw Error(fmt::format("there is no sound {}{}", isInput ? "input" : "output",
                                device.empty() ? "" : fmt::format(" called \"{}\"", device)));
    }
    // RtAudio 5 throws its faults, and RtAudio 6 returns them.
    const Diagnostics faults = attempt([&] {
        RtAudio& audio = *(state_->audio = quietAudio(found->api));
        RtAudio::StreamParameters parameters;
        parameters.deviceId = found->id;
        parameters.nChannels = state_->channels = found->channels;
        RtAudio::StreamOptions options;
        options.numberOfBuffers = bufferCount;
        options.streamName = "raytoy";
        unsigned frames = framesPerBuffer;
        audio.openStream(isInput ? nullptr : &parameters, isInput ? &parameters : nullptr, RTAUDIO_FLOAT32,
                         sound::sampleRate, &frames, State::run, state_.get(), &options);
        // PulseAudio keeps its queue about three quarters full.
        state_->queuedFrames =
            (found->api == RtAudio::LINUX_PULSE ? 0.75 : 1) * frames * options.numberOfBuffers;
        audio.startStream();
        if (!audio.isStreamRunning()) throw Error("it does not start");
    });
    if (!faults.empty())
        throw Error(
            fmt::format("cannot open the sound device \"{}\": {}", found->name, faults.front().message));
}

SoundStream::~SoundStream() {
    attempt([this] { state_->audio->abortStream(); });
    attempt([this] { state_->audio->closeStream(); });
}

std::vector<std::string> soundInputs() {
    std::vector<std::string> names;
    for (FoundDevice& device : findDevices(SoundStream::Direction::Input))
        names.push_back(std::move(device.name));
    return names;
}

}  // namespace raytoy::platform
