#pragma once

#include <memory>

#include "base/image.h"

namespace raytoy {

/// An opaque texture, bottom row first, that stays as it is while someone holds this. Zero is none.
struct TextureView {
    unsigned id = 0;
    Size size;
    std::shared_ptr<const void> owner;
};

}  // namespace raytoy
