#include "glsl/minify/tree.h"

namespace raytoy::glsl::minifier {
namespace {

bool isDeeperThan(const Expr& expr, int levels) {
    return levels == 0 || std::ranges::any_of(expr.operands, [&](const Expr& each) {
               return isDeeperThan(each, levels - 1);
           });
}

}  // namespace

Expr literalOf(Scalar scalar, double value) {
    return {.type = ValueType::of({scalar}), .value = value};
}

Expr variableOf(const Program& program, SymbolId symbol) {
    return {.kind = Expr::Kind::Variable, .type = program[symbol].type, .symbol = symbol};
}

Expr nodeOf(Expr::Kind kind, const ValueType& type, std::string_view text, Expr operand) {
    Expr node{kind, type, std::string(text)};
    node.operands.push_back(std::move(operand));
    return node;
}

Expr nodeOf(Expr::Kind kind, const ValueType& type, std::string_view text, Expr left, Expr right) {
    Expr node = nodeOf(kind, type, text, std::move(left));
    node.operands.push_back(std::move(right));
    return node;
}

Expr assignmentOf(Expr target, Expr value, std::string_view operation) {
    const ValueType type = target.type;
    return nodeOf(Expr::Kind::Assign, type, operation, std::move(target), std::move(value));
}

Expr conditionalOf(Expr condition, Expr chosen, Expr otherwise) {
    Expr node = nodeOf(Expr::Kind::Conditional, otherwise.type, "", std::move(condition), std::move(chosen));
    node.operands.push_back(std::move(otherwise));
    return node;
}

Expr negationOf(Expr condition) {
    if (condition.is(Expr::Kind::Prefix, "!")) return std::move(condition.operands[0]);
    constexpr std::array<std::string_view, 6> opposites = {"==", "!=", "<", ">=", ">", "<="};
    const auto index = static_cast<size_t>(std::ranges::find(opposites, condition.text) - opposites.begin());
    // With a NaN, both `a < b` and `a >= b` are false.
    if (index < 2 || (index < opposites.size() && condition.operands[0].type.shape.scalar != Scalar::Float)) {
        condition.text = opposites.at(index ^ 1);
        return condition;
    }
    return nodeOf(Expr::Kind::Prefix, ValueType::of({Scalar::Bool}), "!", std::move(condition));
}

void replaceWithOperand(Expr& expr, size_t operand) {
    Expr kept = std::move(expr.operands[operand]);
    expr = std::move(kept);
}

SymbolId rootOf(const Expr& expr) {
    using enum Expr::Kind;
    if (expr.kind == Swizzle || expr.kind == Member || expr.kind == Index) return rootOf(expr.operands[0]);
    return expr.kind == Variable ? expr.symbol : noSymbol;
}

size_t countOf(const Expr& expr, SymbolId variable) {
    size_t count = 0;
    eachNode(expr, [&](const Expr& node) { count += node.isVariable(variable) ? 1 : 0; });
    return count;
}

bool contains(const Expr& expr, Expr::Kind kind) {
    return expr.kind == kind ||
           std::ranges::any_of(expr.operands, [&](const Expr& each) { return contains(each, kind); });
}

bool isDeep(const Expr& expr) {
    return isDeeperThan(expr, 64);
}

bool isConditionalOperand(const Expr& expr, size_t operand) {
    return operand > 0 && (expr.kind == Expr::Kind::Conditional || expr.is(Expr::Kind::Binary, "&&") ||
                           expr.is(Expr::Kind::Binary, "||"));
}

int precedenceOf(std::string_view binaryOperator) {
    return 2 + binaryPrecedence({.text = binaryOperator});
}

int precedenceOf(const Expr& expr) {
    constexpr int prefix = 14;
    switch (expr.kind) {
        case Expr::Kind::Comma: return 0;
        case Expr::Kind::Assign: return 1;
        case Expr::Kind::Conditional: return 2;
        case Expr::Kind::Binary: return precedenceOf(expr.text);
        case Expr::Kind::Prefix:
        case Expr::Kind::Literal: return prefix;
        default: return prefix + 1;
    }
}

}  // namespace raytoy::glsl::minifier
