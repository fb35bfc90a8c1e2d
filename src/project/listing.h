#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace raytoy {

/// One shader of a list to step through.
struct ListEntry {
    /// Opens this shader alone. The third shader of an export that holds several is `export.json#3`.
    Path path;
    /// Relative to the list's root: `raytrace/02-sphere`.
    std::string id;
    /// The heading of its README, or else its name.
    std::string title;
    /// The subfolder that it stands in, such as a tutorial's track; may be empty.
    std::string group;

    bool operator==(const ListEntry&) const = default;
};

using Listing = std::vector<ListEntry>;

}  // namespace raytoy
