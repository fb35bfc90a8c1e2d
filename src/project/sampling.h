#pragma once

#include <array>
#include <compare>
#include <string_view>

namespace raytoy {

enum class Filter { Nearest, Linear, Mipmap };
enum class Wrap { Clamp, Repeat, Mirror };

struct Sampling {
    Filter minify = Filter::Linear;
    Filter magnify = Filter::Linear;
    Wrap wrap = Wrap::Clamp;

    auto operator<=>(const Sampling&) const = default;
};

/// In the order of Filter and of Wrap.
constexpr std::array<std::string_view, 3> filterNames = {"nearest", "linear", "mipmap"};
constexpr std::array<std::string_view, 3> wrapNames = {"clamp", "repeat", "mirror"};

}  // namespace raytoy
