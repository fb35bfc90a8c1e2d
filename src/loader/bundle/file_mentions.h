#pragma once

#include "glsl/sources.h"

/// The files that a shader's text names, whether or not the line is obeyed.
namespace raytoy::loader {

struct Mention {
    /// A view into the text of the file that has it.
    std::string_view spelling;
    Path target;
    bool isCode = false;
};

/// The includes, `#iChannel` files and `@texture` files of every branch, as far as they exist.
std::vector<Mention> mentionsIn(const glsl::SourceFile& file, const glsl::Sources& sources, const Path& main,
                                const std::vector<Path>& includeFolders, FileSource& files);

/// `text` with each absolute path cut down to its file's name, as such a path tells who the user is.
std::string withoutAbsolutePaths(const std::string& text);

}  // namespace raytoy::loader
