#pragma once

#include "workspace/loading.h"

namespace raytoy::workspace {

/// A shader that needs nothing outside one folder. All names are relative to that folder, and stay inside it.
struct Pack {
    Path main;
    std::map<Path, std::string> texts;
    /// Each with the file to copy, which is empty if there is none.
    std::map<Path, Path> textures;
    /// The options that it was loaded with, as far as they still matter.
    std::string dialect;
    std::vector<std::string> defines;
    std::vector<ChannelChoice> channels;
};

/// Files from other folders move into subfolders, and the lines that name them are changed to fit. An export
/// becomes a file for each tab.
Pack packShader(const Loaded& shader);

}  // namespace raytoy::workspace
