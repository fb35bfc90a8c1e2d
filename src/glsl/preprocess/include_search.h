#pragma once

#include <span>

#include "glsl/sources.h"

namespace raytoy::glsl {

/// The file name that `tokens` spell, in quotes, in angle brackets or bare, as a view into their file.
/// Empty if they spell none.
std::string_view spelledFileName(std::span<const Token> tokens, const Sources& sources);

/// Looks beside `includer` and in `folders`, then beside `main` and in the folders above it, because other
/// tools often resolve includes from their project's root. Empty if `name` is not found.
Path findInclude(std::string_view name, const Path& includer, const Path& main,
                 const std::vector<Path>& folders, FileSource& files);

}  // namespace raytoy::glsl
