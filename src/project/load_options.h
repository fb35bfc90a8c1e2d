#pragma once

#include "glsl/preprocessor.h"

namespace raytoy {

/// What the user bound to a sampler, with `--channel0` or in the panel.
struct ChannelChoice {
    /// Empty for the picture.
    std::string pass;
    /// A sampler's name; or "0" to "9" for iChannel0, u_tex0, or whatever the dialect numbers so.
    std::string input;
    /// A pass's name, "keyboard", or else a file.
    std::string source;

    bool operator==(const ChannelChoice&) const = default;
};

struct LoadOptions {
    std::vector<Path> includeFolders;
    std::vector<std::string> defines;
    std::vector<ChannelChoice> channels;
    /// Empty to tell it from the code.
    std::string dialect;
    /// Where to look for Shadertoy's stock media, besides the export's own folder.
    std::vector<Path> mediaFolders;
    glsl::DriverMacros driverMacros;
};

}  // namespace raytoy
