#pragma once

#include "glsl/assist/shader_analysis.h"

namespace raytoy::glsl {

/// What a word names: a symbol of some stage, or a macro.
struct Named {
    const AnalyzedStage* stage = nullptr;
    const Symbol* symbol = nullptr;
    const Macro* macro = nullptr;

    std::string_view name() const { return symbol ? symbol->name : macro->name; }
};

std::optional<Named> namedAt(const ShaderAnalysis& shader, Place place);

/// The name in the definition of what is at `place`, or the start of the file that an `#include` names.
std::optional<Span> definitionAt(const ShaderAnalysis& shader, Place place);

/// Every word in every file that names the same, in order. A uniform or a varying is the same in all stages.
std::vector<Span> referencesAt(const ShaderAnalysis& shader, Place place);

/// What a rename at `place` would rename. Throws an Error unless it is a name of the shader's own.
Named renamedAt(const ShaderAnalysis& shader, Place place);

/// Throws an Error that says why, if the new name would change what the shader means.
std::vector<Replacement> rename(const ShaderAnalysis& shader, Place place, const std::string& name);

/// Where a piece of code that a text quotes stands: a file of that name, the definition of a name, or else
/// the first line that has those tokens. The picture's own file is searched first.
std::optional<SourceLocation> locateCode(const ShaderAnalysis& shader, const std::string& code);

struct Definition {
    SymbolKind kind = SymbolKind::Variable;
    Span name;
    Span extent;
    std::string detail;
    std::vector<Definition> members;
};

/// The file's macros, globals, structs and functions, in order.
std::vector<Definition> definitionsIn(const ShaderAnalysis& shader, const SourceFile& file);

}  // namespace raytoy::glsl
