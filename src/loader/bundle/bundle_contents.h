#pragma once

#include <set>

#include "loader/bundle/shader_bundle.h"

namespace raytoy::loader {

/// A place in a file's text that has to follow the file that it names.
struct BundleLink {
    size_t length = 0;
    /// Empty if the file cannot come along; a directive that names it is then made a comment.
    Path target;
};

struct BundledCode {
    const glsl::SourceFile* file = nullptr;
    /// By offset in the text.
    std::map<size_t, BundleLink> links;
};

/// Which files a pack holds, under their own paths.
struct BundleContents {
    std::vector<BundledCode> code;
    std::set<Path> textures;
    /// Owns the files that the load did not open.
    std::shared_ptr<glsl::Sources> unopened = std::make_shared<glsl::Sources>();

    /// Null if it is not among them.
    const BundledCode* codeAt(const Path& path) const;
    /// `path` may have `{}` for a cube's faces.
    bool hasTexture(const Path& path) const;
};

BundleContents gatherContents(const Loaded& shader, BundleFor purpose);

/// These get a stand-in, whether or not the file exists.
bool isSoundOrVideo(const Path& path);

}  // namespace raytoy::loader
