#pragma once

#include "loader/loading.h"

namespace raytoy::loader {

/// A shader that needs nothing outside one folder. All names are relative to that folder, and stay inside it.
struct ShaderBundle {
    Path main;
    std::map<Path, std::string> texts;
    /// Maps each texture's name to the file to copy, which is empty if it was not found.
    std::map<Path, Path> textures;
    /// The wiring that the bundle still needs. File sources are marked as in wiring_layers.h.
    Wiring wiring;
};

enum class BundleFor {
    /// Only the files that drew it, and no absolute path.
    Png,
    /// Also the files that inactive `#if` branches name.
    Editing,
};

/// Files from other folders move into subfolders, and the lines that name them are changed to fit. An export
/// becomes a file for each tab.
ShaderBundle bundleShader(const Loaded& shader, BundleFor purpose);

}  // namespace raytoy::loader
