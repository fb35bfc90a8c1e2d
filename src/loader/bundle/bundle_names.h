#pragma once

#include <map>
#include <set>

#include "base/text.h"

namespace raytoy::loader {

/// Gives each file of a shader a name inside one folder. The names are UTF-8, can be written on every
/// system, and are never hidden.
class BundleNames {
public:
    explicit BundleNames(const Path& folder) : folder_(wholePath(folder)) {}

    /// Call these for all files before the first `of`, so that a file with a good name keeps it. Code gets a
    /// shader's ending, so that no other program takes it for a file of its own.
    void addCode(const Path& file);
    void addMedia(const Path& file);
    /// Gives a file this very name, if it is free.
    void place(const Path& file, const Path& name);

    bool isInside(const Path& file) const;
    /// Files that were neighbours stay so, which keeps a cube's faces together.
    Path of(const Path& file);

    /// The one spelling that all of a file's spellings share, as far as names tell.
    static Path wholePath(const Path& file);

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
