#pragma once

#include <unordered_map>

#include "glsl/code.h"

/// A parser for as much of GLSL as the rewrites need: declarations, functions and statements, but not
/// expressions. It skips what it cannot parse, and leaves the error message to the driver.
namespace raytoy::glsl {

constexpr size_t nowhere = static_cast<size_t>(-1);

struct Declarator {
    size_t name = 0;
    /// Includes the brackets, whether they follow the name or the type.
    Range arraySize;
    /// Excludes the `=`.
    Range initializer;
    /// The comma or semicolon that follows.
    size_t end = 0;

    bool isArray() const { return !arraySize.empty(); }
};

enum class Scope { Global, Local, LoopHeader, Parameter, Member };

struct Declaration {
    Scope scope = Scope::Global;
    Range qualifiers;
    /// The index of the type's name; `nowhere` for an anonymous struct.
    size_t type = nowhere;
    std::vector<Declarator> declarators;
    /// Includes the semicolon.
    Range range;
    /// Where the names go out of scope.
    size_t scopeEnd = nowhere;
};

struct Struct {
    size_t name = 0;
    std::vector<Declaration> members;
};

struct Function {
    size_t returnType = 0;
    Range returnArraySize;
    size_t name = 0;
    std::vector<Declaration> parameters;
    /// Includes the braces; empty for a prototype.
    Range body;
};

enum class StatementKind { Simple, Declaration, Jump, Block, If, Switch, Loop };

struct Statement {
    StatementKind kind = StatementKind::Simple;
    Range range;
    /// False for the unbraced body of an `if` or a loop, beside which no statement can be inserted.
    bool inBlock = true;
    /// A loop's body.
    Range body;
};

struct Variable {
    const Declaration* declaration = nullptr;
    const Declarator* declarator = nullptr;
};

/// An argument's position in a call.
struct Argument {
    /// The opening parenthesis, which follows the function's name.
    size_t open = 0;
    size_t position = 0;
};

class Outline {
public:
    /// `Globals` skips the functions' bodies, which is several times faster.
    enum class Extent { Whole, Globals };

    /// Throws an Error if brackets are unbalanced, because drivers report the wrong line for that.
    explicit Outline(const Code& code, Extent extent = Extent::Whole);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    /// Each list is in source order, so an outer statement comes before those inside it.
    std::vector<Declaration> declarations;
    std::vector<Struct> structs;
    std::vector<Function> functions;
    std::vector<Statement> statements;
    bool hasInterfaceBlocks = false;
    /// Set if text that is not a declaration precedes a function. The driver reports the error.
    bool isMalformed = false;

    /// The bracket that pairs with the one at `index`.
    size_t partner(size_t index) const { return partners_[index]; }
    bool has(const Declaration& declaration, std::string_view qualifier) const;
    std::string_view typeOf(const Declaration& declaration) const;

    /// The variable that the word at `index` names, if it is one.
    std::optional<Variable> variableAt(size_t index) const;
    /// The variable that `name` would name if it stood at `index`.
    std::optional<Variable> variableNamed(std::string_view name, size_t index) const;
    std::optional<Variable> global(std::string_view name) const;
    /// The struct that the word at `index` names.
    const Struct* structAt(size_t index) const;
    /// Every prototype and definition with this name.
    const std::vector<const Function*>& overloads(std::string_view name) const;
    const Function* definition(std::string_view name) const;
    const Function* functionAround(size_t index) const;

    /// Whether the variable at `index`, or a part of it, may be assigned there.
    bool isWrittenAt(size_t index) const;
    /// The arguments of the call whose opening parenthesis is at `open`.
    std::vector<Range> arguments(size_t open) const;
    /// The argument of the innermost parentheses that contains `index`, if there is one.
    std::optional<Argument> argumentAround(size_t index) const;

private:
    void buildIndex();
    bool isPassedForWriting(size_t index) const;

    const Code& code_;
    std::vector<size_t> partners_;
    std::unordered_map<std::string_view, std::vector<Variable>> locals_;
    std::unordered_map<std::string_view, Variable> globals_;
    std::unordered_map<std::string_view, std::vector<const Struct*>> structsByName_;
    std::unordered_map<std::string_view, std::vector<const Function*>> functionsByName_;
};

/// Fills the outline's lists; see outline_parser.cpp.
void parseOutline(const Code& code, Outline& outline, Outline::Extent extent);

bool isAssignment(const Token& token);
/// Whether a type precedes the word at `index`, which makes it a declaration and not a use.
bool followsType(const Code& code, size_t index);
/// Whether the minus before the number at `index` is its sign, and not a subtraction.
bool hasUnaryMinus(const Tokens& tokens, size_t index);

}  // namespace raytoy::glsl
