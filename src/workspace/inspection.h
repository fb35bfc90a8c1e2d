#pragma once

#include <optional>

#include "base/diagnostic.h"
#include "base/image.h"

namespace raytoy::workspace {

struct Watch {
    /// As messages name the file.
    std::string file;
    int line = 0;
    std::string expression;

    bool operator==(const Watch&) const = default;
};

enum class Overlay { None, Faults, Cost, Watch };

/// What the user wants to know about the pass on screen.
struct InspectRequest {
    std::optional<Pixel> pixel;
    bool pinned = false;
    std::vector<Watch> watches;
    Overlay overlay = Overlay::None;

    bool wantsAnything() const { return pixel || overlay != Overlay::None; }
    bool operator==(const InspectRequest&) const = default;
};

struct InspectResult {
    /// Four byte channels, bottom row first, to be blended over the picture; null without an overlay.
    std::shared_ptr<const Image> overlay;
};

}  // namespace raytoy::workspace
