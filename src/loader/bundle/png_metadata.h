#pragma once

#include "loader/bundle/shader_bundle.h"
#include "loader/bundle/texture_search.h"

namespace raytoy::loader {

/// Encodes the JSON that lets a PNG reopen as this shader and view. It contains no absolute path.
/// docs/formats.md describes it.
std::string encodePngMetadata(const Loaded& shader, const SavedView& view);

struct PngMetadata {
    ShaderBundle bundle;
    SavedView view;
    /// One entry for each texture of the bundle.
    TextureIdentities textures;
};

/// Throws an Error that names `png` if the text is damaged, is from a newer raytoy, or has a name that leads
/// out of its folder.
PngMetadata decodePngMetadata(const std::string& text, const Path& png);

}  // namespace raytoy::loader
