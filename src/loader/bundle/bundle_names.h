#pragma once

#include <map>
#include <set>

#include "base/text.h"

namespace raytoy::loader {

/// The absolute, lexically normal path, used to compare files. Links are not followed.
Path wholePath(const Path& file);

/// Gives each file of a shader a name inside one folder. The names are UTF-8, can be written on every
/// system, and are never hidden.
class BundleNames {
public:
    explicit BundleNames(const Path& folder) : folder_(wholePath(folder)) {}

    /// Add all files before the first call of `of`, so that a file with a valid name keeps it. Code gets a
    /// shader extension, so that no other program takes it for a file of its own.
    void addCode(const Path& file);
    void addMedia(const Path& file);
    /// Gives a file exactly this name, if it is free.
    void place(const Path& file, const Path& name);

    bool isInside(const Path& file) const;
    /// The file's name in the bundle. Files from one folder stay in one, which keeps a cube map's faces
    /// together.
    Path of(const Path& file);

private:
    Path folderFor(const Path& whole);
    Path ownName(const Path& whole) const;

    Path folder_;
    std::set<Path> code_;
    std::map<Path, Path> names_;
    std::set<Path> takenNames_;
    std::map<Path, Path> outerFolders_;
    std::set<std::string> takenFolders_;
};

}  // namespace raytoy::loader
