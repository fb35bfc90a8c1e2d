#include <cmath>

#include "glsl/minify/printer.h"
#include "glsl/minify/rewrites.h"

namespace raytoy::glsl::minifier {
namespace {

bool isScalar(const ValueType& type) {
    return type.isNumeric() && type.shape.components() == 1;
}

bool isVector(const ValueType& type) {
    return type.isNumeric() && !type.isMatrix() && type.shape.rows > 1;
}

std::optional<double> resultOfOperator(std::string_view symbol, double left, double right, bool isFloat) {
    if (symbol == "+") return left + right;
    if (symbol == "-") return left - right;
    if (symbol == "*") return left * right;
    if (symbol == "/" && right != 0) return isFloat ? left / right : std::trunc(left / right);
    if (symbol == "%" && left >= 0 && right > 0) return std::fmod(left, right);
    const std::pair<std::string_view, bool> comparisons[] = {{"<", left < right},   {">", left > right},
                                                             {"<=", left <= right}, {">=", left >= right},
                                                             {"==", left == right}, {"!=", left != right}};
    for (const auto& [comparison, holds] : comparisons) {
        if (symbol == comparison) return holds ? 1 : 0;
    }
    return std::nullopt;
}

/// The value of scalar arithmetic on literals, rounded at each step as a GPU does.
std::optional<double> valueOfConstant(const Expr& expr) {
    if (!isScalar(expr.type) || expr.kind == Expr::Kind::Variable) return std::nullopt;
    const Scalar scalar = expr.type.shape.scalar;
    std::optional<double> value = expr.value;
    if (expr.kind != Expr::Kind::Literal) {
        const bool folds = expr.kind == Expr::Kind::Prefix || expr.kind == Expr::Kind::Binary ||
                           expr.kind == Expr::Kind::Construct;
        const std::optional<double> last = folds ? valueOfConstant(expr.operands.back()) : std::nullopt;
        const std::optional<double> first =
            last && expr.operands.size() > 1 ? valueOfConstant(expr.operands[0]) : last;
        if (!first || !last) return std::nullopt;
        value = expr.kind == Expr::Kind::Binary
                    ? resultOfOperator(expr.text, *first, *last, scalar == Scalar::Float)
                : expr.kind == Expr::Kind::Construct ? first
                : expr.text == "-"                   ? std::optional(-*first)
                : expr.text == "!"                   ? std::optional(1 - *first)
                                                     : std::nullopt;
    }
    if (!value) return std::nullopt;
    if (scalar == Scalar::Bool) return *value != 0 ? 1 : 0;
    if (scalar == Scalar::Float) {
        const bool isNormal = std::abs(*value) < 1e38 && (*value == 0 || std::abs(*value) > 1e-37);
        return isNormal ? std::optional<double>(static_cast<float>(*value)) : std::nullopt;
    }
    const bool fits = std::abs(*value) <= INT32_MAX && (scalar == Scalar::Int || *value >= 0);
    return fits ? std::optional(std::trunc(*value) + 0.0) : std::nullopt;
}

/// Whether it is `vec3(x)` for a scalar `x` of the vector's own kind.
bool isSplat(const Expr& expr) {
    return expr.kind == Expr::Kind::Construct && isVector(expr.type) && expr.operands.size() == 1 &&
           expr.operands[0].type == ValueType::of({expr.type.shape.scalar});
}

/// Whether its first character is a minus that can be taken away from the whole product.
bool startsNegative(const Expr& expr) {
    if (expr.is(Expr::Kind::Binary, "*") || expr.is(Expr::Kind::Binary, "/"))
        return startsNegative(expr.operands[0]);
    return expr.is(Expr::Kind::Prefix, "-") || (expr.kind == Expr::Kind::Literal && expr.value < 0);
}

void dropLeadingMinus(Expr& expr) {
    if (expr.kind == Expr::Kind::Binary) return dropLeadingMinus(expr.operands[0]);
    if (expr.kind == Expr::Kind::Prefix) return replaceWithOperand(expr, 0);
    expr.value = -expr.value;
}

class ExpressionSimplifier {
public:
    ExpressionSimplifier(const Program& program, const EffectTable& effects)
        : program_(program), effects_(effects) {}

    bool simplify(Expr& expr) const {
        using enum Expr::Kind;
        if (expr.operands.empty()) return false;
        if (fold(expr)) return true;
        switch (expr.kind) {
            case Prefix: return simplifyPrefix(expr);
            case Binary:
                return dropNeutral(expr) || simplifyLogic(expr) || simplifyOperands(expr) || reorder(expr);
            case Assign: return simplifyAssignment(expr) || simplifyOperands(expr);
            case Conditional: return simplifyConditional(expr);
            case Construct:
                return expr.type.isNumeric() && (simplifyArguments(expr) || simplifyConstructor(expr));
            case Swizzle: return simplifySwizzle(expr);
            case Member: return simplifyMember(expr);
            case Index: return clampIndex(expr) || indexToSwizzle(expr);
            case BuiltIn: return simplifyBuiltIn(expr);
            default: return false;
        }
    }

private:
    static bool keep(Expr& expr, size_t operand) {
        replaceWithOperand(expr, operand);
        return true;
    }

    bool fold(Expr& expr) const {
        const std::optional<double> value = valueOfConstant(expr);
        if (!value) return false;
        Expr literal = literalOf(expr.type.shape.scalar, *value);
        if (literal.type.shape.scalar != Scalar::Bool &&
            lengthOf(literal, program_) > lengthOf(expr, program_))
            return false;
        expr = std::move(literal);
        return true;
    }

    bool simplifyPrefix(Expr& expr) const {
        Expr& operand = expr.operands[0];
        if (expr.text == "-" && startsNegative(operand)) {
            dropLeadingMinus(operand);
            return keep(expr, 0);
        }
        if (expr.text == "-" &&
            (operand.is(Expr::Kind::Binary, "*") || operand.is(Expr::Kind::Binary, "/")) &&
            operand.type.shape.scalar == Scalar::Float &&
            precedenceOf(operand.operands[0]) >= precedenceOf(operand)) {
            Expr& first = operand.operands[0];
            first = nodeOf(Expr::Kind::Prefix, ValueType(first.type), "-", first);
            return keep(expr, 0);
        }
        if (expr.text != "!") return false;
        Expr negated = negationOf(operand);
        if (negated == expr) return false;
        expr = std::move(negated);
        return true;
    }

    static bool dropNeutral(Expr& expr) {
        const bool scales = expr.text == "*" || expr.text == "/";
        if (!scales && expr.text != "+" && expr.text != "-") return false;
        const double neutral = scales ? 1 : 0;
        if (expr.operands[1].isLiteral(neutral)) return keep(expr, 0);
        if ((expr.text == "*" || expr.text == "+") && expr.operands[0].isLiteral(neutral))
            return keep(expr, 1);
        if (expr.text != "*" || (!expr.operands[0].isLiteral(-1) && !expr.operands[1].isLiteral(-1)))
            return false;
        expr = nodeOf(Expr::Kind::Prefix, expr.type, "-",
                      std::move(expr.operands[expr.operands[0].isLiteral(-1) ? 1 : 0]));
        return true;
    }

    bool simplifyLogic(Expr& expr) const {
        if (expr.operands[0].type != ValueType::of({Scalar::Bool})) return false;
        Expr& left = expr.operands[0];
        Expr& right = expr.operands[1];
        if ((expr.text == "==" || expr.text == "!=") && right.kind == Expr::Kind::Literal) {
            if (right.isLiteral(expr.text == "==" ? 0 : 1)) left = negationOf(std::move(left));
            return keep(expr, 0);
        }
        if (expr.text != "&&" && expr.text != "||") return false;
        const double neutral = expr.text == "&&" ? 1 : 0;
        if (left.kind == Expr::Kind::Literal) return keep(expr, left.value == neutral ? 1 : 0);
        if (right.isLiteral(neutral)) return keep(expr, 0);
        if (right.kind == Expr::Kind::Literal && effects_.isPure(left)) return keep(expr, 1);
        if (!right.is(Expr::Kind::Binary, expr.text)) return false;
        left =
            nodeOf(Expr::Kind::Binary, expr.type, expr.text, std::move(left), std::move(right.operands[0]));
        return keep(right, 1);
    }

    /// For arithmetic and its assignments: `a + -b` is `a - b`, and `v * vec3(x)` is `v * x`.
    static bool simplifyOperands(Expr& expr) {
        if (expr.text.size() != 1 || std::string_view("+-*/").find(expr.text) == std::string_view::npos)
            return false;
        Expr& left = expr.operands[0];
        Expr& right = expr.operands[1];
        if ((expr.text == "+" || expr.text == "-") && startsNegative(right)) {
            dropLeadingMinus(right);
            expr.text = expr.text == "+" ? "-" : "+";
            return true;
        }
        if (left.type != right.type) return false;
        return isSplat(right) ? keep(right, 0) : isSplat(left) && keep(left, 0);
    }

    bool commutes(const Expr& expr) const {
        const Expr& left = expr.operands[0];
        const Expr& right = expr.operands[1];
        const bool isProductOfMatrix =
            (left.type.isMatrix() || right.type.isMatrix()) && !isScalar(left.type) && !isScalar(right.type);
        return expr.kind == Expr::Kind::Binary &&
               (expr.text == "+" || (expr.text == "*" && !isProductOfMatrix)) &&
               !effects_.of(left).conflictsWith(effects_.of(right));
    }

    /// `a * (b / c)` is `b / c * a`, and `-a + b` is `b - a`. A number goes to the right, as like text packs
    /// better.
    bool reorder(Expr& expr) const {
        const int own = precedenceOf(expr);
        const Expr& left = expr.operands[0];
        const Expr& right = expr.operands[1];
        const bool leadsWithNumber = left.kind == Expr::Kind::Literal && right.kind != Expr::Kind::Literal;
        const bool gains =
            precedenceOf(right) == own ||
            (!startsNegative(right) && (leadsWithNumber || (expr.text == "+" && startsNegative(left))));
        if (precedenceOf(left) == own || !gains || !commutes(expr)) return false;
        std::swap(expr.operands[0], expr.operands[1]);
        return true;
    }

    bool simplifyAssignment(Expr& expr) const {
        const Expr& target = expr.operands[0];
        Expr& value = expr.operands[1];
        const bool scales = expr.text == "*" || expr.text == "/";
        if (scales ? value.isLiteral(1) : (expr.text == "+" || expr.text == "-") && value.isLiteral(0))
            return keep(expr, 0);
        if (!expr.text.empty() || !effects_.isPure(target)) return false;
        if (value == target) return keep(expr, 0);
        if (value.kind != Expr::Kind::Binary || value.type.shape.scalar == Scalar::Bool) return false;
        if (value.operands[1] == target && value.operands[0] != target && commutes(value))
            std::swap(value.operands[0], value.operands[1]);
        if (value.operands[0] != target || effects_.of(value.operands[1]).conflictsWith(effects_.of(target)))
            return false;
        expr.text = value.text;
        return keep(value, 1);
    }

    bool simplifyConditional(Expr& expr) const {
        std::vector<Expr>& parts = expr.operands;
        if (parts[0].kind == Expr::Kind::Literal) return keep(expr, parts[0].value != 0 ? 1 : 2);
        if (parts[1] == parts[2] && effects_.isPure(parts[0])) return keep(expr, 1);
        if (parts[0].is(Expr::Kind::Prefix, "!")) {
            std::swap(parts[1], parts[2]);
            return keep(parts[0], 0);
        }
        if (expr.type != ValueType::of({Scalar::Bool})) return false;
        const size_t fixed = parts[1].kind == Expr::Kind::Literal ? 1 : 2;
        if (parts[fixed].kind != Expr::Kind::Literal) return false;
        const bool isTrue = parts[fixed].value != 0;
        Expr condition = isTrue == (fixed == 1) ? std::move(parts[0]) : negationOf(std::move(parts[0]));
        expr = nodeOf(Expr::Kind::Binary, expr.type, isTrue ? "||" : "&&", std::move(condition),
                      std::move(parts[3 - fixed]));
        return true;
    }

    /// Takes the arguments of an inner constructor as they are, and joins swizzles of one vector.
    bool simplifyArguments(Expr& expr) const {
        std::vector<Expr>& parts = expr.operands;
        for (size_t index = 0; index < parts.size(); ++index) {
            Expr& part = parts[index];
            if (part.kind == Expr::Kind::Construct && parts.size() > 1 && isVector(part.type) &&
                part.type.shape.scalar == expr.type.shape.scalar &&
                componentsIn(part.operands) == part.type.shape.rows &&
                componentsIn(parts) == expr.type.shape.components()) {
                std::vector<Expr> inner = std::move(part.operands);
                const auto place = parts.erase(parts.begin() + static_cast<ptrdiff_t>(index));
                parts.insert(place, std::make_move_iterator(inner.begin()),
                             std::make_move_iterator(inner.end()));
                return true;
            }
            if (index == 0 || part.kind != Expr::Kind::Swizzle || expr.type.isMatrix()) continue;
            Expr& before = parts[index - 1];
            if (before.kind != Expr::Kind::Swizzle || before.operands[0] != part.operands[0] ||
                before.text.size() + part.text.size() > 4 || !effects_.isPure(part))
                continue;
            before.text += part.text;
            before.type.shape.rows = static_cast<int>(before.text.size());
            parts.erase(parts.begin() + static_cast<ptrdiff_t>(index));
            return true;
        }
        return false;
    }

    static int componentsIn(const std::vector<Expr>& parts) {
        int count = 0;
        for (const Expr& part : parts) count += part.type.isMatrix() ? 100 : part.type.shape.components();
        return count;
    }

    bool simplifyConstructor(Expr& expr) const {
        std::vector<Expr>& parts = expr.operands;
        if (parts.size() == 1) return parts[0].type == expr.type && keep(expr, 0);
        const auto isFirst = [&](const Expr& part) { return part == parts[0]; };
        if (!isVector(expr.type) || !isScalar(parts[0].type) || !std::ranges::all_of(parts, isFirst) ||
            !effects_.isPure(parts[0]))
            return false;
        parts.resize(1);
        return true;
    }

    static bool simplifySwizzle(Expr& expr) {
        Expr& whole = expr.operands[0];
        if (whole.type == expr.type && swizzleSets[0].starts_with(expr.text)) return keep(expr, 0);
        if (whole.kind == Expr::Kind::Swizzle) {
            for (char& letter : expr.text) letter = whole.text[swizzleSets[0].find(letter)];
            return keep(whole, 0);
        }
        const auto isLiteral = [&](const Expr& part) {
            return part.kind == Expr::Kind::Literal && part.type == expr.type;
        };
        if (whole.kind != Expr::Kind::Construct || !std::ranges::all_of(whole.operands, isLiteral))
            return false;
        keep(whole, std::min(swizzleSets[0].find(expr.text[0]), whole.operands.size() - 1));
        return keep(expr, 0);
    }

    bool simplifyMember(Expr& expr) const {
        Expr& whole = expr.operands[0];
        if (whole.kind != Expr::Kind::Construct || !effects_.isPure(whole)) return false;
        const std::vector<SymbolId>& members = program_[whole.type.definition].parts;
        keep(whole, static_cast<size_t>(std::ranges::find(members, expr.symbol) - members.begin()));
        return keep(expr, 0);
    }

    /// Inlining can make an index constant that is out of range and never reached, which compilers refuse.
    static bool clampIndex(Expr& expr) {
        const int length = expr.operands[0].type.length();
        Expr& index = expr.operands[1];
        if (index.kind != Expr::Kind::Literal || (index.value >= 0 && index.value < length)) return false;
        index.value = index.value < 0 ? 0 : length - 1;
        return true;
    }

    static bool indexToSwizzle(Expr& expr) {
        const Expr& index = expr.operands[1];
        const ValueType& whole = expr.operands[0].type;
        if (!isVector(whole) || index.kind != Expr::Kind::Literal) return false;
        expr.kind = Expr::Kind::Swizzle;
        expr.text = swizzleSets[0].substr(static_cast<size_t>(index.value), 1);
        expr.operands.pop_back();
        return true;
    }

    /// Some functions take scalars for some of their vectors.
    static bool simplifyBuiltIn(Expr& call) {
        std::vector<Expr>& parts = call.operands;
        if (call.text == "distance") {
            const ValueType type = parts[0].type;
            call = nodeOf(Expr::Kind::BuiltIn, call.type, "length",
                          nodeOf(Expr::Kind::Binary, type, "-", std::move(parts[0]), std::move(parts[1])));
            return true;
        }
        const std::pair<std::string_view, Range> scalarForms[] = {
            {"min", {1, 2}}, {"max", {1, 2}},  {"mod", {1, 2}},       {"clamp", {1, 3}},
            {"mix", {2, 3}}, {"step", {0, 1}}, {"smoothstep", {0, 2}}};
        for (const auto& [name, range] : scalarForms) {
            if (call.text != name || call.type.shape.scalar != Scalar::Float) continue;
            const std::span<Expr> scalars = std::span(parts).subspan(range.begin, range.size());
            const auto fits = [&](const Expr& part) { return isSplat(part) && part.type == call.type; };
            if (!std::ranges::all_of(scalars, fits)) return false;
            for (Expr& part : scalars) keep(part, 0);
            return true;
        }
        return false;
    }

    const Program& program_;
    const EffectTable& effects_;
};

}  // namespace

bool simplifyExpressions(Program& program, const EffectTable& effects) {
    const ExpressionSimplifier simplifier(program, effects);
    bool changed = false;
    eachNodeIn(program.globals, [&](Expr& node) {
        while (simplifier.simplify(node)) changed = true;
    });
    return changed;
}

}  // namespace raytoy::glsl::minifier
