#include "sound/mixer.h"

#include <algorithm>
#include <array>

namespace raytoy::sound {
namespace {

/// A change takes effect at the start of a run of this many samples, and fades in over it.
constexpr size_t runLength = 256;

int64_t blockOf(double position) {
    return static_cast<int64_t>(std::max(0.0, position)) / DrawnSound::blockLength;
}

void addDrawn(const DrawnSound& drawn, int64_t first, std::span<Sample> samples) {
    for (Sample& sample : samples) {
        const int64_t place = first++;
        const auto block = drawn.blocks.find(place / DrawnSound::blockLength);
        if (place < 0 || block == drawn.blocks.end()) continue;
        const Sample more = (*block->second)[static_cast<size_t>(place % DrawnSound::blockLength)];
        sample = {sample.left + more.left, sample.right + more.right};
    }
}

Sample between(Sample from, Sample to, float part) {
    return {from.left + (to.left - from.left) * part, from.right + (to.right - from.right) * part};
}

}  // namespace

void addTracks(const Tracks& tracks, int64_t first, std::span<Sample> samples) {
    std::vector<Sample> own(samples.size());
    for (const auto& track : tracks) {
        track->read(first, own);
        std::ranges::transform(samples, own, samples.begin(), [](Sample sum, Sample more) {
            return Sample{sum.left + more.left, sum.right + more.right};
        });
    }
}

bool Mixer::Voice::continues(const Voice& before) const {
    const auto versionOf = [](const Voice& voice) { return voice.drawn ? voice.drawn->version : -1; };
    return tracks == before.tracks && versionOf(*this) == versionOf(before) && speed == before.speed &&
           volume == before.volume && std::abs(position - before.position) < 2;
}

void Mixer::Voice::play(std::span<Sample> samples) {
    if (volume == 0) return std::fill(samples.begin(), samples.end(), Sample{});
    const double first = std::floor(position);
    std::vector<Sample> sum(static_cast<size_t>(static_cast<double>(samples.size()) * speed) + 3);
    addTracks(tracks, static_cast<int64_t>(first), sum);
    if (drawn) addDrawn(*drawn, static_cast<int64_t>(first), sum);
    for (Sample& sample : samples) {
        const auto index = static_cast<size_t>(position - first);
        const auto part = static_cast<float>(position - std::floor(position));
        sample = between({}, between(clamped(sum[index]), clamped(sum[index + 1]), part), volume);
        position += speed;
    }
}

void Mixer::fill(const Mix& mix, double clock, std::span<Sample> samples) {
    const Playhead& playhead = mix.playhead;
    for (size_t start = 0; start < samples.size(); start += runLength) {
        const std::span<Sample> run = samples.subspan(start, std::min(runLength, samples.size() - start));
        const double time = playhead.timeAt(clock + static_cast<double>(start) / sampleRate);
        Voice voice{mix.tracks, mix.drawn, std::round(time * sampleRate), playhead.speed,
                    playhead.speed > 0 ? std::clamp(mix.volume, 0.F, 1.F) : 0};
        // The samples of the next run are needed too, to fade out with.
        const double reach = voice.position + 2 * (runLength * voice.speed + 3);
        if (mix.drawn && !(mix.drawn->blocks.contains(blockOf(voice.position)) &&
                           mix.drawn->blocks.contains(blockOf(reach))))
            voice.drawn.reset();
        const bool continues = voice.continues(voice_);
        if (continues) voice.position = voice_.position;
        voice.play(run);
        if (!continues) {
            std::array<Sample, runLength> old;
            voice_.play(std::span(old).first(run.size()));
            for (size_t index = 0; index < run.size(); ++index)
                run[index] = between(old[index], run[index],
                                     static_cast<float>(index) / static_cast<float>(run.size()));
        }
        voice_ = std::move(voice);
    }
}

}  // namespace raytoy::sound
