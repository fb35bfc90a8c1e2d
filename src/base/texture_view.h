#pragma once

#include <memory>

#include "base/image.h"

namespace raytoy {

/// A GL texture without transparency, bottom row first. `owner` keeps it alive and unchanged. Id 0 means
/// none.
struct TextureView {
    unsigned id = 0;
    Size size;
    std::shared_ptr<const void> owner;
};

}  // namespace raytoy
