#pragma once

#include <set>

#include "loader/bundle/shader_bundle.h"

namespace raytoy::loader {

/// A file name in a source text, which must be rewritten if the bundle renames that file.
struct BundleLink {
    size_t length = 0;
    /// Empty if the file cannot be bundled. A directive that names it is then commented out.
    Path target;
};

struct BundledCode {
    const glsl::SourceFile* file = nullptr;
    /// Keyed by byte offset in the file's text.
    std::map<size_t, BundleLink> links;
};

/// The files that a bundle holds, under their original paths.
struct BundleContents {
    std::vector<BundledCode> code;
    /// Sounds and videos too.
    std::set<Path> textures;
    /// The names with `%d` of the sequences among those, as whole paths.
    std::set<Path> sequences;
    /// Owns the files that the load did not open.
    std::shared_ptr<glsl::Sources> unopened = std::make_shared<glsl::Sources>();

    /// Returns null if `path` is not in `code`.
    const BundledCode* codeAt(const Path& path) const;
    /// `path` may have `{}` for a cube's faces, or name a sequence.
    bool hasTexture(const Path& path) const;
};

BundleContents gatherContents(const Loaded& shader, BundleFor purpose);

}  // namespace raytoy::loader
