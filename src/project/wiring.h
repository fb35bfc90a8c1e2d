#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "project/sampling.h"
#include "sound/spectra.h"

namespace raytoy {

/// The sources of a channel that are no pass and no file. Sound is the track or the microphone, and video
/// the camera. Neither switches a device on.
constexpr std::string_view keyboardSource = "keyboard";
constexpr std::string_view soundSource = "audio";
constexpr std::string_view videoSource = "video";

inline bool isBuiltInSource(std::string_view source) {
    return source == keyboardSource || source == soundSource || source == videoSource;
}

/// The rate at which raytoy exports a sequence by default.
constexpr double defaultSequenceRate = 60;

/// What the user bound to a sampler, with `--channel0`, `--texture` or in the panel.
struct ChannelChoice {
    /// Empty for the picture.
    std::string pass;
    /// A sampler's name; or "0" to "9" for iChannel0, u_tex0, or whatever the dialect numbers so.
    std::string input;
    /// A pass's name, a built-in source, or else a file. Empty leaves the sampler unbound.
    std::string source;

    bool operator==(const ChannelChoice&) const = default;
};

/// How the user wants a sampler read, whatever is bound to it. Unset parts keep their defaults.
struct SamplingChoice {
    /// Empty for the picture.
    std::string pass;
    /// A sampler's name.
    std::string input;
    std::optional<Filter> filter;
    std::optional<Wrap> wrap;
    /// True puts an image's bottom row at v = 0.
    std::optional<bool> flip;
    /// For sound, as in Media.
    std::optional<sound::Layout> layout;
    int columns = 0;

    bool operator==(const SamplingChoice&) const = default;
};

/// A further pass: a fragment shader of the picture's dialect that draws into a float buffer. One with
/// `mainCubemap` or `mainSound` in place of its entry point is a cube or the sound pass.
struct BufferChoice {
    std::string name;
    Path file;

    bool operator==(const BufferChoice&) const = default;
};

/// The target that a pass draws into. Unset parts keep their defaults.
struct TargetChoice {
    /// Empty for the picture, whose size cannot be chosen.
    std::string pass;
    std::optional<PixelFormat> format;
    /// Formulas, as in an ISF header.
    std::string width;
    std::string height;

    bool operator==(const TargetChoice&) const = default;
};

/// All that the user says about how a shader's files are put together and fed. It overrides what the files
/// say and what raytoy guesses. Of two entries for the same sampler, the later counts.
struct Wiring {
    std::vector<Path> includeFolders;
    /// Each `NAME` or `NAME=VALUE`.
    std::vector<std::string> defines;
    std::vector<ChannelChoice> channels;
    /// Empty to tell it from the code.
    std::string dialect;
    /// Unset to look for the vertex shader. An empty path asks for a generated one.
    std::optional<Path> vertex;
    /// A name from quad.h; empty to measure which quad the vertex shader expects.
    std::string quad;
    /// By uniform: a name from feed.h, or "none" for a control.
    std::map<std::string, std::string> feeds;
    std::vector<SamplingChoice> sampling;
    /// Drawn in this order, before the picture.
    std::vector<BufferChoice> buffers;
    /// The track; empty for none.
    Path audio;
    /// The frames a second of image sequences; zero for `defaultSequenceRate`.
    double sequenceRate = 0;
    std::vector<TargetChoice> targets;

    bool operator==(const Wiring&) const = default;
};

}  // namespace raytoy
