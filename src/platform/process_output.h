#pragma once

#include <string>
#include <string_view>

namespace raytoy::platform {

/// Keeps the end of what a child prints, which is where it says why it failed.
inline void appendOutput(std::string& output, std::string_view more) {
    constexpr size_t keptBytes = size_t{64} * 1024;
    output += more;
    if (output.size() > keptBytes) output.erase(0, output.size() - keptBytes);
}

}  // namespace raytoy::platform
