#pragma once

#include <set>

#include "glsl/edits.h"

/// The steps of `translate`, each in a file of its own.
namespace raytoy::glsl {

constexpr std::string_view renamedPrefix = "raytoy_u_";
/// The prefix of a glslify module's globals. The module's number, an underscore and the name follow.
constexpr std::string_view modulePrefix = "raytoy_module";

/// Renames the user's identifiers that a later version of GLSL reserves.
/// Returns nothing if there are none.
std::optional<Code> renameUserNames(const Code& source, const Outline& outline);

/// Turns a variable index into a sampler array into a choice among calls, as GLSL 3.30 requires constants.
/// Returns nothing if there is no such index.
std::optional<Code> indexSamplersByConstants(const Code& code);

/// The state that the remaining steps share. They all edit the same tokens, and no two replace the same one.
struct Translation {
    explicit Translation(const Code& source) : code(source), outline(source), edits(source) {}

    /// Puts `text` above the user's code, once however often it is asked for.
    void supply(const std::string& text);
    /// Whether the word at `index` calls a function that the user has not declared.
    bool callsBuiltIn(size_t index) const;
    /// Splits a declaration in two after the declarator `after`, and inserts `between` there.
    void split(const Declaration& declaration, const Declarator& after, std::string_view between);

    const Code& code;
    const Outline outline;
    Edits edits;
    /// Statements to run before and after the user's `main`.
    std::string start;
    std::string finish;
    /// The last declaration that `start` initializes.
    size_t lastStart = 0;
    /// The fragment stage's outputs are now plain globals.
    bool hasPlainOutputs = false;
    bool zeroesVariables = true;

private:
    std::set<std::string> supplied_;
};

/// Rewrites for GLSL 3.30 what NVIDIA's compiler or GLSL 4.20 allows: brace initializers, qualifiers in any
/// order, bindings, a `const` that is not constant, an unsized uniform array and a stray semicolon.
void rewriteLenientDeclarations(Translation& translation);
/// Rewrites for GLSL 3.30: swizzles of scalars, the length of a vector, `struct` before a known type, and the
/// casts, types and functions of Cg.
void rewriteLenientExpressions(Translation& translation);
/// Adds a conversion where a function that returns a float returns an integer.
void convertReturns(Translation& translation);

/// Replaces `varying`, `texture2D`, `gl_Vertex` and whatever else the core profile removed.
void replaceLegacyNames(Translation& translation);
/// Supplies the declaration of a legacy built-in variable, and returns its new name.
std::string supplyLegacyVariable(Translation& translation, std::string_view name);
/// Adds a scope where a body redeclares a parameter or a loop counter, which GLSL allows up to 1.20.
void separateScopes(Translation& translation);
/// Defines `packHalf2x16` and the other packing functions, which OpenGL ES 3.0 has and GLSL 3.30 lacks.
void supplyPacking(Translation& translation);

void connectOutput(Translation& translation);
/// Replaces `gl_FragColor` with a declared output, if there is no other.
void declareFragColor(Translation& translation);
/// Returns false unless the only output is a vec4. That one is zeroed, unless its first use assigns it.
bool keepOutput(Translation& translation);

/// Runs the globals' initializers that are not constant before `main`, and starts numbers, vectors and
/// matrices as zero, as NVIDIA's driver does. With `browser`, so do arrays, structs, `out` parameters and
/// missing return values.
void initializeVariables(Translation& translation, bool browser);
/// Browser behaviour: built-in functions have a value where GLSL leaves it undefined.
void defineBuiltIns(Translation& translation);
/// Whether `defineBuiltIns` may replace this function with a generated one, whose calls are never constant.
bool isWrappedBuiltIn(std::string_view name);
/// Browser behaviour: an index stays inside its array, vector or matrix.
void clampIndices(Translation& translation);

/// For each token, whether GLSL requires a constant expression there, which rules out generated functions.
std::vector<bool> constantTokens(const Code& code, const Outline& outline);

}  // namespace raytoy::glsl
