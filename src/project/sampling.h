#pragma once

#include <array>
#include <compare>
#include <string_view>

namespace raytoy {

enum class Filter { Nearest, Linear, Mipmap };
enum class Wrap { Clamp, Repeat, Mirror };

/// Of a pass's target. OpaqueByte reads back with an alpha of 1.
enum class PixelFormat { Byte, OpaqueByte, Half, Float };

struct Sampling {
    Filter minify = Filter::Linear;
    Filter magnify = Filter::Linear;
    Wrap wrap = Wrap::Clamp;

    auto operator<=>(const Sampling&) const = default;
};

/// In the order of Filter, of Wrap and of PixelFormat.
constexpr std::array<std::string_view, 3> filterNames = {"nearest", "linear", "mipmap"};
constexpr std::array<std::string_view, 3> wrapNames = {"clamp", "repeat", "mirror"};
constexpr std::array<std::string_view, 4> pixelFormatNames = {"byte", "opaque", "half", "float"};

}  // namespace raytoy
