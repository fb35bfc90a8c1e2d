#pragma once

#include <fmt/format.h>

#include <random>

#include "base/text.h"

namespace raytoy::io {

/// A name for unfinished work. It is random, because hosts that share a folder share process numbers too.
inline Path makeHiddenName() {
    std::random_device random;
    return fmt::format(".raytoy-{:08x}{:08x}{:08x}.part", random(), random(), random());
}

}  // namespace raytoy::io
