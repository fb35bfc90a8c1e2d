#pragma once

#include "glsl/sources.h"

/// Finds the files that a shader's text names, including those in inactive `#if` branches.
namespace raytoy::loader {

struct Mention {
    /// The name as written: a view into the text of the file that mentions it.
    std::string_view spelling;
    Path target;
    bool isCode = false;
};

/// Lists the existing files that `#include`, `#iChannel` and `@texture` name in any branch.
std::vector<Mention> mentionsIn(const glsl::SourceFile& file, const glsl::Sources& sources, const Path& main,
                                const std::vector<Path>& includeFolders, FileSource& files);

/// Cuts each absolute path in `text` down to its file name, because a path can reveal the user's name.
std::string withoutAbsolutePaths(const std::string& text);

}  // namespace raytoy::loader
