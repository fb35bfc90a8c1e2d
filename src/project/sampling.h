#pragma once

#include <compare>

namespace raytoy {

enum class Filter { Nearest, Linear, Mipmap };
enum class Wrap { Clamp, Repeat, Mirror };

struct Sampling {
    Filter minify = Filter::Linear;
    Filter magnify = Filter::Linear;
    Wrap wrap = Wrap::Clamp;

    auto operator<=>(const Sampling&) const = default;
};

}  // namespace raytoy
