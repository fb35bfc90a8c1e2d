#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

struct RestoredMacro {
    const SourceFile* file = nullptr;
    /// The tokens of its `#define` line in that file.
    Range definition;
    /// The first of the new tokens that needs it.
    size_t firstUse = 0;
};

struct RestoredMacros {
    Tokens tokens;
    /// In the order of their files and lines.
    std::vector<RestoredMacro> macros;
};

/// Undoes the expansion of each use of a macro that no rewrite has touched. The macros can be defined
/// anywhere before their first use, as none has a name that the code uses for anything else.
RestoredMacros restoreMacros(const Code& code);

/// The index of the file's token at that one's line and column, or of the first after it.
size_t sourceIndexOf(const SourceFile& file, const Token& token);

}  // namespace raytoy::glsl
