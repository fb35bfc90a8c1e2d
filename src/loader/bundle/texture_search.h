#pragma once

#include <map>

#include "base/diagnostic.h"
#include "base/file_source.h"

/// A PNG does not hold its textures, but enough to find each again and to tell it from another of its name.
namespace raytoy::loader {

struct TextureIdentity {
    uint64_t size = 0;
    /// Of the file's bytes. Empty if the PNG does not say.
    std::string digest;
    /// The last parts of its path, from where it parted from the shader's: `art/wood.png`.
    Path tail;
};

using TextureIdentities = std::map<Path, TextureIdentity>;

/// The tail never has the name of the user's home folder. Throws an Error if the file cannot be read.
TextureIdentity identifyTexture(const Path& file, const Path& shaderFolder);

struct FoundTexture {
    /// Empty if there is none.
    Path file;
    /// It has the name, but not the bytes, that the PNG was saved with.
    bool differs = false;
};

/// Looks beside `png`, in the working directory and in the media folders; for a file with the right bytes,
/// also in the folders above the first two. It never takes `png` itself, nor one file for two textures.
std::map<Path, FoundTexture> findTextures(const TextureIdentities& wanted, const Path& png,
                                          const std::vector<Path>& mediaFolders, FileSource& disk);

}  // namespace raytoy::loader
