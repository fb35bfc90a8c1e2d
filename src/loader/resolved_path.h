#pragma once

#include <optional>

#include "project/listing.h"

namespace raytoy::loader {

/// What a PATH on the command line stands for.
struct ResolvedPath {
    /// The shader to open first.
    Path shader;
    /// Empty unless the path names several shaders.
    Listing listing;
};

/// PATH is a folder, a shader, an export, a saved PNG or, where there is no such path, a step id.
/// Empty is the tutorial. Throws an Error if it is none of them.
ResolvedPath resolvePath(const std::string& argument);

/// The tutorial's steps, in teaching order.
Listing tutorialSteps();
bool isTutorialStep(const Path& shader);

/// The shader and those beside it; empty if it stands alone. This reads the files around it.
Listing siblingsOf(const Path& shader);

/// One spelling for the ways in which a shader can be named: by its folder or its file, or through links.
Path identityOf(const Path& shader);
std::optional<size_t> indexIn(const Listing& listing, const Path& shader);

/// What pictures and copies of a shader are called unless the user says otherwise.
std::string fileStemFor(const Path& shader);
/// A name in the working directory that nothing has yet.
Path freeFolderFor(const Path& shader);

}  // namespace raytoy::loader
