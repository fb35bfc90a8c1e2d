#pragma once

#include <map>
#include <set>

#include "glsl/edits.h"
#include "glsl/semantic/analysis.h"

namespace raytoy::glsl {

/// One declaration or function outside all functions.
struct Global {
    Range range;
    /// What it declares.
    std::vector<SymbolId> symbols;
    /// Its qualifiers end here.
    size_t type = 0;
};

/// A stage with its analysis, seen as a list of globals.
struct Globals {
    explicit Globals(const Code& source);

    /// What a global declares last, as the variable of `uniform struct {...} light;`. Null if it declares
    /// nothing.
    const Symbol* symbolOf(const Global& global) const;
    bool hasQualifier(const Global& global, std::string_view word) const;
    /// The tokens that name the symbol.
    std::vector<size_t> tokensOf(SymbolId symbol) const;

    const Code& code;
    const Analysis analysis;
    const std::vector<SymbolId> symbolAt;
    std::vector<Global> all;
};

/// Gives each uniform, input and output a declaration of its own.
Code withSingleDeclarations(const Code& code);

/// Drops the globals that `entry` does not need. With `keepsMainFile`, the user's own in that file all stay,
/// and so does what they need.
Code withoutUnused(const Code& code, std::string_view entry, bool keepsMainFile = false);

/// The name that `translate` gives to one of the user's that is taken.
std::string displacedName(std::string_view name);
/// Renames each thing that the code declares by one of these names, unless it is a uniform.
Code withNamesFreed(const Code& code, const std::set<std::string_view>& names);

/// Replaces each name that starts with `raytoy_` with a plain one that no stage has and that is not in
/// `taken`. Returns the new names by the old.
std::map<std::string, std::string> replaceOwnNames(const std::vector<Code*>& stages,
                                                   std::set<std::string> taken = {});

}  // namespace raytoy::glsl
