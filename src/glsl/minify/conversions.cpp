#include <cmath>

#include "glsl/minify/printer.h"
#include "glsl/minify/rewrites.h"

namespace raytoy::glsl::minifier {
namespace {

bool isFloats(const Expr& expr) {
    return expr.type.isNumeric() && expr.type.shape.scalar == Scalar::Float;
}

/// Writes a float as an integer, if converting that gives the same. Returns whether it did.
bool asInteger(Expr& expr) {
    if (!isFloats(expr)) return false;
    if (expr.kind == Expr::Kind::Literal) {
        constexpr double largestExact = 1 << 24;
        if (expr.value != std::trunc(expr.value) || std::abs(expr.value) > largestExact ||
            literalText(Scalar::Int, expr.value).size() > literalText(Scalar::Float, expr.value).size())
            return false;
        expr.type.shape.scalar = Scalar::Int;
        return true;
    }
    if (expr.kind != Expr::Kind::Construct || expr.operands.size() != 1 ||
        expr.operands[0].type != ValueType::of({Scalar::Int, expr.type.shape.rows}) || expr.type.isMatrix())
        return false;
    replaceWithOperand(expr, 0);
    return true;
}

/// A constructor converts its arguments in every version, and takes only as many components as it needs.
void shortenArguments(Expr& constructor) {
    if (!constructor.type.isNumeric()) return;
    int components = 0;
    for (Expr& operand : constructor.operands) {
        components += operand.type.shape.components();
        asInteger(operand);
    }
    Expr& last = constructor.operands.back();
    if (last.kind == Expr::Kind::Swizzle && swizzleSets[0].starts_with(last.text) &&
        components == constructor.type.shape.components())
        replaceWithOperand(last, 0);
}

/// One float has to stay among the operands, so that the same operation is chosen.
void shortenAllButOne(std::span<Expr> operands, unsigned outputs) {
    auto floats = std::ranges::count_if(operands, isFloats);
    for (size_t index = operands.size(); index-- > 0 && floats > 1;) {
        if ((outputs >> index & 1) == 0 && asInteger(operands[index])) --floats;
    }
}

void shortenOperands(Expr& expr) {
    const std::span<Expr> operands = expr.operands;
    switch (expr.kind) {
        case Expr::Kind::Conditional: return shortenAllButOne(operands.subspan(1), 0);
        case Expr::Kind::Binary:
        case Expr::Kind::BuiltIn:
        case Expr::Kind::Assign:
            if (std::ranges::none_of(operands, [](const Expr& each) { return each.type.isMatrix(); }))
                shortenAllButOne(operands, expr.outputs);
            return;
        case Expr::Kind::Call: std::ranges::for_each(operands, asInteger); return;
        default: return;
    }
}

}  // namespace

void dropConversions(Program& program) {
    eachNodeIn(program.globals, [&](Expr& node) {
        if (node.kind == Expr::Kind::Construct) shortenArguments(node);
        if (program.convertsImplicitly) shortenOperands(node);
    });
    eachStatement(program.globals, [&](Stmt& each) {
        if (program.convertsImplicitly && each.kind == Stmt::Kind::Declare && each.value)
            asInteger(*each.value);
    });
}

}  // namespace raytoy::glsl::minifier
