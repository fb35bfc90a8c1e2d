#pragma once

#include <set>

#include "loader/bundle/shader_bundle.h"

namespace raytoy::loader {

/// A place in a file's text that has to follow the file that it names.
struct PackLink {
    size_t length = 0;
    /// Empty if the file cannot come along; a directive that names it is then made a comment.
    Path target;
};

struct PackedCode {
    const glsl::SourceFile* file = nullptr;
    /// By offset in the text.
    std::map<size_t, PackLink> links;
};

/// Which files a pack holds, under their own paths.
struct PackContents {
    std::vector<PackedCode> code;
    std::set<Path> textures;
    /// Owns the files that the load did not open.
    std::shared_ptr<glsl::Sources> unopened = std::make_shared<glsl::Sources>();

    /// Null if it is not among them.
    const PackedCode* codeAt(const Path& path) const;
    /// `path` may have `{}` for a cube's faces.
    bool hasTexture(const Path& path) const;
};

PackContents gatherContents(const Loaded& shader, PackFor purpose);

/// These get a stand-in, whether or not the file exists.
bool isSoundOrVideo(const Path& path);

}  // namespace raytoy::loader
