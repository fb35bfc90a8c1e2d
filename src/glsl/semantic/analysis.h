#pragma once

#include "glsl/analysis/outline.h"
#include "glsl/semantic/value_type.h"

/// What each name of a stage means, and the type of each expression. It accepts any tokens: after a mistake
/// it notes a Problem and goes on. Ranges and indices count the tokens of the analysed Code.
namespace raytoy::glsl {

struct Parameter {
    ValueType type;
    std::string_view name;
    /// `out`, `inout`, or empty.
    std::string_view direction;
};

struct Overload {
    ValueType result;
    std::vector<Parameter> parameters;
};

enum class SymbolKind { Variable, Parameter, Member, Function, Struct, Macro };

struct Symbol {
    /// A view of the word that first declares it, whose address is the same in every stage.
    std::string_view name;
    SymbolKind kind = SymbolKind::Variable;
    /// A function's is its result.
    ValueType type;
    /// `const`, `uniform`, `in`, `out` and their kin; else empty.
    std::string_view storage;
    /// The name in its definition; `nowhere` if GLSL or the host program supplies it.
    size_t token = nowhere;
    /// The whole declaration, with a function's body.
    Range extent;
    /// The tokens before which its name can be written.
    Range visible;
    /// The function or struct that it belongs to.
    SymbolId parent = noSymbol;
    std::vector<SymbolId> members;
    std::vector<Parameter> parameters;
    /// The value of an integer constant, if it could be worked out.
    std::optional<double> value;
    /// For one that is supplied.
    std::string_view help;
};

/// A word that names a symbol, in its declaration or in a use.
struct Mention {
    std::string_view word;
    SymbolId symbol = noSymbol;
    /// `nowhere` for a macro's.
    size_t token = nowhere;
};

struct Expression {
    Range range;
    ValueType type;
    /// It is assigned to, incremented or passed to an `out` parameter.
    bool isWritten = false;
    /// It stands where GLSL needs a constant.
    bool mustBeConstant = false;
};

struct Call {
    size_t name = 0;
    /// With the concrete types that a built-in function has in this call.
    Overload overload;
};

/// A dot, and the type of what precedes it.
struct MemberAccess {
    size_t dot = 0;
    ValueType whole;
};

/// A value that a statement computes: an initializer, an assignment, a condition or a returned value.
struct Outcome {
    Range expression;
    /// The variable that gets the value; empty if none does.
    Range target;
    ValueType type;
    /// The value is not the expression's, and must be read from the target afterwards, as for `i++`.
    bool readsTarget = false;
};

/// An expression that desktop GLSL converts by itself, and the type that it gets.
struct Conversion {
    Range range;
    ValueType type;
};

struct Problem {
    Range range;
    std::string message;
    /// The known name that the range's word may be a misspelling of.
    std::string suggestion;
    /// Another file, which includes this one, may declare the name.
    bool isUndeclaredName = false;
    /// What a beginner most likely needs to know, as a clause to follow a compiler's own message.
    std::string advice;
};

/// What a dialect's host program puts around a stage's text.
struct HostText {
    /// GLSL declarations. A comment after one is its help.
    std::string declarations;
    /// The text is only the inside of `main`.
    bool isBodyOfMain = false;
};

struct Analysis {
    std::vector<Symbol> symbols;
    std::vector<Mention> mentions;
    /// An expression comes after those inside it, so they are ordered by their ends.
    std::vector<Expression> expressions;
    std::vector<Call> calls;
    std::vector<MemberAccess> memberAccesses;
    std::vector<Outcome> outcomes;
    std::vector<Conversion> conversions;
    std::vector<Problem> problems;
    /// Owns the names of the supplied symbols.
    std::shared_ptr<const std::string> suppliedText;

    const Symbol& operator[](SymbolId id) const { return symbols[static_cast<size_t>(id)]; }
    /// The expression that consists of just these tokens; null if there is none.
    const Expression* expressionAt(Range range) const;
    /// The symbols that a name before token `index` can mean, innermost first, without those that are hidden.
    std::vector<SymbolId> visibleAt(size_t index) const;
    /// For each of a code's tokens, the symbol that it names, or `noSymbol`.
    std::vector<SymbolId> symbolsByToken(size_t tokenCount) const;
};

/// The result points into the code's text.
Analysis analyze(const Code& code, const HostText& host = {});

}  // namespace raytoy::glsl
