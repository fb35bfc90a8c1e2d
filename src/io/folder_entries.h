#pragma once

#include <string_view>
#include <vector>

#include "base/text.h"

namespace raytoy::io {

/// The names in `folder` that are not hidden, in no order; nothing if it cannot be listed.
std::vector<Path> visibleNames(const Path& folder);

/// Whether the name is hidden, or one that editors give to their backups and working copies.
bool isScratchName(std::string_view name);

}  // namespace raytoy::io
