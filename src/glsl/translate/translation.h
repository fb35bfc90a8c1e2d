#pragma once

#include <set>

#include "glsl/edits.h"

/// The steps of `translate`, each in a file of its own.
namespace raytoy::glsl {

constexpr std::string_view renamedPrefix = "raytoy_u_";
/// The module's number, an underscore and the name follow.
constexpr std::string_view modulePrefix = "raytoy_module";

/// Renames what the user declared under a name that later GLSL took for itself.
Code renameUserNames(Code code);

/// GLSL 3.30 indexes an array of samplers by constants only, so another index chooses among calls.
Code indexSamplersByConstants(Code code);

/// What the remaining steps share. They all edit the same tokens, and no two replace the same one.
struct Translation {
    explicit Translation(const Code& source) : code(source), outline(source), edits(source) {}

    /// Puts `text` above the user's code, once however often it is asked for.
    void supply(const std::string& text);
    /// Whether the word at `index` calls a function that the user has not declared.
    bool callsBuiltIn(size_t index) const;
    /// Ends a declaration after one of its names, puts `between` there, and starts it again for the rest.
    void split(const Declaration& declaration, const Declarator& after, std::string_view between);

    const Code& code;
    const Outline outline;
    Edits edits;
    /// Statements to run before and after the user's `main`.
    std::string start;
    std::string finish;

private:
    std::set<std::string> supplied_;
};

/// What NVIDIA's compiler or GLSL 4.20 allows, as GLSL 3.30 spells it: braces as initializers, qualifiers in
/// any order, bindings, a `const` that is not constant, a uniform array with no size and a stray semicolon.
void rewriteLenientDeclarations(Translation& translation);
/// Likewise swizzles of scalars, the length of a vector, `struct` before a known name, and the casts,
/// types and functions of Cg.
void rewriteLenientExpressions(Translation& translation);
/// Likewise a whole number that a function returns as a float.
void convertReturns(Translation& translation);

/// `varying`, `texture2D`, `gl_Vertex` and whatever else the core profile dropped.
void replaceLegacyNames(Translation& translation);
/// Supplies the declaration of a legacy built-in variable, and returns its new name.
std::string supplyLegacyVariable(Translation& translation, std::string_view name);
/// Up to GLSL 1.20 a body may declare the name of its function's parameter or its loop's counter again.
void separateScopes(Translation& translation);
/// `packHalf2x16` and its kin, which OpenGL ES 3.0 has and GLSL 3.30 lacks.
void supplyPacking(Translation& translation);

void connectOutput(Translation& translation);

/// Runs the globals' initializers that are not constant before `main`. With `browser`, variables, `out`
/// parameters and missing return values start as zero.
void initializeVariables(Translation& translation, bool browser);
/// Browser behaviour: built-in functions have a value where GLSL leaves it undefined.
void defineBuiltIns(Translation& translation);
/// Whether a call of this built-in function may become a call of one of ours, which is never constant.
bool isWrappedBuiltIn(std::string_view name);
/// Browser behaviour: an index stays inside its array, vector or matrix.
void clampIndices(Translation& translation);

/// For each token, whether GLSL wants a constant expression there, which rules out a function of ours.
std::vector<bool> constantTokens(const Code& code, const Outline& outline);

}  // namespace raytoy::glsl
