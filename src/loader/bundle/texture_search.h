#pragma once

#include <map>

#include "base/diagnostic.h"
#include "base/file_source.h"

/// A PNG stores no textures, only enough to find each again and to tell it from another file of the same
/// name.
namespace raytoy::loader {

struct TextureIdentity {
    uint64_t size = 0;
    /// A hash of the file's bytes. Empty in PNGs from earlier releases.
    std::string digest;
    /// The last parts of the path, below the folder that it shares with the shader, such as `art/wood.png`.
    Path tail;
};

using TextureIdentities = std::map<Path, TextureIdentity>;

/// The tail never has the name of the user's home folder. Throws an Error if the file cannot be read.
TextureIdentity identifyTexture(const Path& file, const Path& shaderFolder);

struct FoundTexture {
    /// Empty if there is none.
    Path file;
    /// Set if the file has the right name, but not the contents that the PNG was saved with.
    bool differs = false;
};

/// Looks beside `png`, in the working directory and in the media folders; for a file with the right bytes,
/// also in the folders above the first two. It never takes `png` itself, nor one file for two textures.
std::map<Path, FoundTexture> findTextures(const TextureIdentities& wanted, const Path& png,
                                          const std::vector<Path>& mediaFolders, FileSource& disk);

}  // namespace raytoy::loader
