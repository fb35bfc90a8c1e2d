#pragma once

#include "loader/loading.h"

namespace raytoy::loader {

/// A shader that needs nothing outside one folder. All names are relative to that folder, and stay inside it.
struct ShaderBundle {
    Path main;
    std::map<Path, std::string> texts;
    /// Each with the file to copy, which is empty if there is none.
    std::map<Path, Path> textures;
    /// What it was loaded with, as far as that still matters. It is marked; see wiring_layers.h.
    Wiring wiring;
};

enum class BundleFor {
    /// Only the files that drew it, and no absolute path.
    Png,
    /// Also the files that branches which are off name.
    Editing,
};

/// Files from other folders move into subfolders, and the lines that name them are changed to fit. An export
/// becomes a file for each tab.
ShaderBundle bundleShader(const Loaded& shader, BundleFor purpose);

}  // namespace raytoy::loader
