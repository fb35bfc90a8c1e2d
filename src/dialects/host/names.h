#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "project/feed.h"

/// The one table of the names that host programs give to what they supply.
namespace raytoy::dialects {

/// What an attribute or a varying holds.
enum class VertexData {
    Position,
    /// A place on the screen that may run over 0..1, -1..1 or pixels.
    ScreenPlace,
    Texcoord,
    Normal,
    Tangent,
    Color,
    Ray,
    One,
};

/// What a sampler reads.
enum class SamplerData { LastFrame, Picture, Noise, Font, Audio };

/// A value for a uniform that the host would have set. A shorter vector takes the leading numbers.
using StartingNumbers = std::array<double, 4>;

template <typename Meaning>
struct NameMatch {
    Meaning meaning;
    /// The name could as well be a control's, so it counts only in a shader that shows other signs of a host.
    bool weak = false;
};

/// Names are compared without case, underscores, dots or a prefix such as `u`.
std::optional<NameMatch<Feed>> feedByName(std::string_view name, const glsl::Type& type);
std::optional<NameMatch<StartingNumbers>> startByName(std::string_view name, const glsl::Type& type);
std::optional<NameMatch<VertexData>> vertexDataByName(std::string_view name, const glsl::Type& type);
std::optional<NameMatch<SamplerData>> samplerDataByName(std::string_view name);

/// A pattern is a list of groups with spaces between, and a group lists its spellings with `|` between. A
/// group in parentheses may be left out. `#` stands for any digits, and `*` for any text.
bool nameMatches(std::string_view name, std::string_view pattern);

}  // namespace raytoy::dialects
