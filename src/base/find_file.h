#pragma once

#include "base/file_source.h"

namespace raytoy {

/// Finds `folder / name`, ignoring the letter case of `name` if there is no exact match. Projects from
/// Windows and macOS often get the case wrong.
std::optional<Path> findIgnoringCase(FileSource& files, const Path& folder, const Path& name);

/// `folder` and up to `count` of the folders above it, nearest first.
std::vector<Path> folderAndParents(FileSource& files, const Path& folder, int count);

}  // namespace raytoy
