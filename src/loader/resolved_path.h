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
    /// Only the window sets these: the id of an exercise of that step, and that it is the opening scene.
    std::string exercise;
    bool isStartPage = false;
};

/// Resolves a folder, a shader, an export, a saved PNG or, if no such path exists, a step id. An empty
/// argument means the tutorial. Throws an Error for anything else.
ResolvedPath resolvePath(const std::string& argument);

/// Absolute and without links. The file need not exist.
Path canonicalPath(const Path& path);

ResolvedPath startPage();

/// The tutorial's steps, in teaching order.
Listing tutorialSteps();
bool isTutorialStep(const Path& shader);

/// Lists the shader and its siblings; empty if it has none. This reads the files around it.
Listing siblingsOf(const Path& shader);

/// A canonical path for a shader, the same whether it is named by its folder, its file or a link.
Path identityOf(const Path& shader);
std::optional<size_t> indexIn(const Listing& listing, const Path& shader);

/// The default file name, without an extension, for a shader's exports and copies.
std::string fileStemFor(const Path& shader);
/// An unused folder name in the working directory, for a copy of the shader.
Path freeFolderFor(const Path& shader);

}  // namespace raytoy::loader
