#pragma once

#include <map>
#include <memory>

#include "sound/playhead.h"
#include "sound/sound_source.h"

namespace raytoy::sound {

using Tracks = std::vector<std::shared_ptr<const Track>>;

/// The blocks of a sound pass that have been drawn ahead.
struct DrawnSound {
    static constexpr int blockLength = 4096;

    /// It changes when the blocks come from other code or other values.
    int version = 0;
    /// By their first sample over `blockLength`.
    std::map<int64_t, std::shared_ptr<const std::vector<Sample>>> blocks;
};

/// All that decides what the speakers get.
struct Mix {
    Playhead playhead;
    Tracks tracks;
    std::shared_ptr<const DrawnSound> drawn;
    float volume = 1;
};

/// Adds the tracks' samples from `first` on.
void addTracks(const Tracks& tracks, int64_t first, std::span<Sample> samples);

/// Fades over every change of a Mix, so that none clicks. Its output is always within -1..1.
class Mixer {
public:
    /// `clock` is when the first sample will be heard.
    void fill(const Mix& mix, double clock, std::span<Sample> samples);

private:
    /// The settings of a short run of samples.
    struct Voice {
        Tracks tracks;
        /// Null unless it has the samples.
        std::shared_ptr<const DrawnSound> drawn;
        /// In samples of the sources.
        double position = 0;
        double speed = 1;
        float volume = 0;

        bool continues(const Voice& before) const;
        /// Moves on by as many samples.
        void play(std::span<Sample> samples);
    };

    Voice voice_;
};

}  // namespace raytoy::sound
