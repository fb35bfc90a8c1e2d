#pragma once

#include <string>
#include <string_view>

namespace raytoy::platform {

/// Quotes one argument of a Windows command line so that CommandLineToArgvW parses it back unchanged.
inline std::string quotedForWindows(std::string_view argument) {
    std::string quoted = "\"";
    size_t backslashes = 0;
    for (const char letter : argument) {
        // Backslashes are special only in front of a quote.
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace raytoy::platform
