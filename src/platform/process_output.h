#pragma once

#include <string>
#include <string_view>

namespace raytoy::platform {

constexpr int readPatienceMilliseconds = 50;

/// Keeps the end of what a child prints, which is where it says why it failed. A log that is read as it comes
/// is kept whole.
inline void appendOutput(std::string& output, std::string_view more, bool keepsAll) {
    constexpr size_t keptBytes = size_t{64} * 1024;
    output += more;
    if (!keepsAll && output.size() > keptBytes) output.erase(0, output.size() - keptBytes);
}

}  // namespace raytoy::platform
