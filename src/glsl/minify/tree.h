#pragma once

#include <optional>

#include "glsl/semantic/analysis.h"

/// The syntax tree that the minifier rewrites. Names are resolved to symbols and every conversion is
/// explicit, so code can move without a thought for scopes or types.
namespace raytoy::glsl::minifier {

struct Expr {
    enum class Kind {
        Literal,
        Variable,
        Call,
        BuiltIn,
        Construct,
        Swizzle,
        Member,
        Index,
        Prefix,
        Postfix,
        Binary,
        Assign,
        Comma,
        Conditional
    };

    Kind kind = Kind::Literal;
    ValueType type;
    /// An operator without the `=` of an assignment, a built-in function's name, or a swizzle in `xyzw`.
    std::string text;
    std::vector<Expr> operands;
    /// Of a variable, a member or a function of the user's.
    SymbolId symbol = noSymbol;
    double value = 0;
    /// A bit for each operand that a built-in function writes.
    unsigned outputs = 0;

    bool is(Kind wanted, std::string_view spelling) const { return kind == wanted && text == spelling; }
    bool isLiteral(double wanted) const { return kind == Kind::Literal && value == wanted; }
    bool isVariable(SymbolId wanted) const { return kind == Kind::Variable && symbol == wanted; }
    bool operator==(const Expr&) const = default;
};

struct Stmt;
using Block = std::vector<Stmt>;

struct Stmt {
    /// Only a switch keeps a Scope. Verbatim is what the minifier does not look into, such as a uniform
    /// block.
    enum class Kind {
        Expression,
        Declare,
        Scope,
        If,
        For,
        Do,
        Switch,
        Case,
        Return,
        Jump,
        Struct,
        Function,
        Verbatim
    };

    Kind kind = Kind::Expression;
    /// The expression, the initializer, the condition, the label or the result.
    std::optional<Expr> value;
    /// The one variable, the struct or the function that it declares.
    SymbolId symbol = noSymbol;
    Block body;
    /// What follows `else`, or starts a `for`.
    Block other;
    std::optional<Expr> step;
    /// Of a jump, or what is verbatim.
    std::string text;

    bool isLoop() const { return kind == Kind::For || kind == Kind::Do; }
    bool leavesBlock() const { return kind == Kind::Return || kind == Kind::Jump; }
};

/// What a symbol stands for.
struct Entity {
    std::string name;
    SymbolKind kind = SymbolKind::Variable;
    ValueType type;
    /// All but `const`, and a parameter's `in`.
    std::string qualifiers;
    /// A function's parameters, or a struct's members.
    std::vector<SymbolId> parts;
    bool isConst = false;
    bool isGlobal = false;
    /// An `out` or `inout` parameter.
    bool isOutput = false;
    /// Other invocations can change it.
    bool isShared = false;
    bool keepsName = false;
    /// It stays even if nothing in the tree uses it.
    bool isRoot = false;
    /// A comment that must end the line of its declaration.
    std::string annotation;

    /// A variable that nothing outside the code knows of, and that holds just what is assigned to it.
    bool isPlain() const { return qualifiers.empty() && !keepsName && !isRoot; }
};

struct Program {
    std::vector<Entity> entities;
    /// Without prototypes.
    Block globals;
    Version version;
    bool convertsImplicitly = false;
    /// The types of supplied symbols point into it.
    std::shared_ptr<const std::string> suppliedText;

    Entity& operator[](SymbolId id) { return entities[static_cast<size_t>(id)]; }
    const Entity& operator[](SymbolId id) const { return entities[static_cast<size_t>(id)]; }
    /// WebGL 1 takes only loops of a fixed form, with constant bounds.
    bool restrictsLoops() const { return version.es && version.isOld(); }
};

/// Each visits the inner ones first. `Node` and `Statements` may be const.
template <typename Node, typename Visit>
void eachNode(Node& expr, const Visit& visit) {
    for (Node& operand : expr.operands) eachNode(operand, visit);
    visit(expr);
}

template <typename Statements, typename Visit>
void eachStatement(Statements&& block, const Visit& visit) {
    for (auto& statement : block) {
        eachStatement(statement.other, visit);
        eachStatement(statement.body, visit);
        visit(statement);
    }
}

template <typename Statements, typename Visit>
void eachNodeIn(Statements&& block, const Visit& visit) {
    eachStatement(block, [&](auto& statement) {
        if (statement.value) eachNode(*statement.value, visit);
        if (statement.step) eachNode(*statement.step, visit);
    });
}

Expr literalOf(Scalar scalar, double value);
Expr variableOf(const Program& program, SymbolId symbol);
/// These move their operands, which a list in braces would copy.
Expr nodeOf(Expr::Kind kind, const ValueType& type, std::string_view text, Expr operand);
Expr nodeOf(Expr::Kind kind, const ValueType& type, std::string_view text, Expr left, Expr right);
Expr assignmentOf(Expr target, Expr value, std::string_view operation = "");
Expr conditionalOf(Expr condition, Expr chosen, Expr otherwise);
Expr negationOf(Expr condition);
/// Replaces an expression with one of its own operands.
void replaceWithOperand(Expr& expr, size_t operand);

/// The variable that `a`, `a.b` or `a[i].x` is a part of; `noSymbol` for any other expression.
SymbolId rootOf(const Expr& expr);
size_t countOf(const Expr& expr, SymbolId variable);
bool contains(const Expr& expr, Expr::Kind kind);
/// Whether it can take no further nesting. Compilers limit that, and browsers most.
bool isDeep(const Expr& expr);
/// Whether the operand is evaluated only in some cases.
bool isConditionalOperand(const Expr& expr, size_t operand);
/// Higher binds tighter.
int precedenceOf(const Expr& expr);
int precedenceOf(std::string_view binaryOperator);

}  // namespace raytoy::glsl::minifier
