#pragma once

#include "base/file_source.h"

namespace raytoy {

/// The tidied `folder / name`, or else the path that differs from it only in the letter case of `name`'s
/// parts, as it may in a project from Windows or macOS. Nothing if there is neither.
std::optional<Path> findIgnoringCase(FileSource& files, const Path& folder, const Path& name);

/// `folder` and up to `count` of the folders above it, nearest first.
std::vector<Path> folderAndParents(FileSource& files, const Path& folder, int count);

}  // namespace raytoy
