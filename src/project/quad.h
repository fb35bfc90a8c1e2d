#pragma once

#include <array>
#include <string_view>

namespace raytoy {

/// The range of the positions that a vertex shader is given.
enum class QuadRange { Clip, Unit, Pixels };

/// In the order of QuadRange, as the panel and raytoy.json spell them.
constexpr std::array<std::string_view, 3> quadRangeNames = {"-1..1", "0..1", "pixels"};

/// A vec4 in the vertex stage: a position attribute is the corner within -1..1, times `.xy`, plus `.zw`.
constexpr std::string_view quadUniform = "raytoy_quad";

}  // namespace raytoy
