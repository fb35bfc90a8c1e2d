#include "glsl/analysis/constants.h"

#include <cmath>

#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

struct Constant {
    double value = 0;
    bool whole = false;
};

class ConstantReader {
public:
    ConstantReader(const Code& code, const Outline& outline) : code_(code), outline_(outline) {}

    std::optional<Constant> read(Range range) {
        const std::optional<Constant> result = sum(range);
        return range.empty() ? result : std::nullopt;
    }

private:
    /// Each parsing function consumes its tokens from the front of `rest`.
    std::optional<Constant> sum(Range& rest) {
        std::optional<Constant> left = product(rest);
        while (left && !rest.empty() && (code_.has(rest.begin, "+") || code_.has(rest.begin, "-"))) {
            const double sign = code_.has(rest.begin++, "-") ? -1 : 1;
            const std::optional<Constant> right = product(rest);
            if (!right) return std::nullopt;
            left = Constant{left->value + sign * right->value, left->whole && right->whole};
        }
        return left;
    }

    std::optional<Constant> product(Range& rest) {
        std::optional<Constant> left = operand(rest);
        while (left && !rest.empty() && (code_.has(rest.begin, "*") || code_.has(rest.begin, "/"))) {
            const bool divides = code_.has(rest.begin++, "/");
            const std::optional<Constant> right = operand(rest);
            if (!right || (divides && right->value == 0)) return std::nullopt;
            const double value = divides ? left->value / right->value : left->value * right->value;
            const bool whole = left->whole && right->whole;
            left = Constant{whole ? std::trunc(value) : value, whole};
        }
        return left;
    }

    std::optional<Constant> operand(Range& rest) {
        // The limit also bounds the recursion, and the exponential cost of constants that each use the last
        // twice.
        constexpr int mostOperands = 256;
        if (rest.empty() || ++operands_ > mostOperands) return std::nullopt;
        const size_t at = rest.begin++;
        const Token& token = code_.tokens[at];
        if (token.is("-") || token.is("+")) {
            std::optional<Constant> number = operand(rest);
            if (number && token.is("-")) number->value = -number->value;
            return number;
        }
        if (token.is("(")) {
            rest.begin = outline_.partner(at) + 1;
            return read({at + 1, rest.begin - 1});
        }
        if (const std::optional<double> value = numberValue(token))
            return Constant{*value, token.kind == TokenKind::Integer};
        if (code_.has(at + 1, "(")) return converted(operand(rest), token.text);
        const std::optional<Variable> variable = outline_.variableAt(at);
        if (!variable || !outline_.has(*variable->declaration, "const") || variable->declarator->isArray())
            return std::nullopt;
        return converted(read(variable->declarator->initializer), outline_.typeOf(*variable->declaration));
    }

    static std::optional<Constant> converted(std::optional<Constant> number, std::string_view typeWord) {
        const std::optional<Type> type = parseType(typeWord);
        if (!number || !type || type->columns > 1 || type->scalar == Scalar::Bool) return std::nullopt;
        const bool whole = type->scalar != Scalar::Float;
        return Constant{whole ? std::trunc(number->value) : number->value, whole};
    }

    const Code& code_;
    const Outline& outline_;
    int operands_ = 0;
};

}  // namespace

std::optional<double> constantValue(const Code& code, const Outline& outline, Range range) {
    const std::optional<Constant> number = ConstantReader(code, outline).read(range);
    return number && std::isfinite(number->value) ? std::optional(number->value) : std::nullopt;
}

std::optional<int> arrayLength(const Code& code, const Outline& outline, Range brackets) {
    if (brackets.empty() || outline.partner(brackets.begin) != brackets.end - 1) return std::nullopt;
    const std::optional<double> length = constantValue(code, outline, {brackets.begin + 1, brackets.end - 1});
    if (!length || *length < 1 || *length > INT32_MAX) return std::nullopt;
    return static_cast<int>(*length);
}

bool isConstantExpression(const Code& code, const Outline& outline, Range range) {
    for (size_t index = range.begin; index < range.end; ++index) {
        const Token& token = code.tokens[index];
        if (!token.isWord() || code.has(index - 1, ".")) continue;
        // An array's length is constant, whatever it holds.
        if (code.has(index + 1, ".") && code.has(index + 2, "length") && code.has(index + 3, "(")) continue;
        if (token.text.starts_with("gl_") && !token.text.starts_with("gl_Max")) return false;
        if (code.has(index + 1, "(")) {
            if (!outline.overloads(token.text).empty()) return false;
        } else if (const std::optional<Variable> variable = outline.variableAt(index)) {
            const Declaration& declaration = *variable->declaration;
            if (!outline.has(declaration, "const") || declaration.scope == Scope::Parameter) return false;
        }
    }
    return true;
}

}  // namespace raytoy::glsl
