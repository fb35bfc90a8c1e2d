#include "glsl/analysis/expression_type.h"

#include <algorithm>

#include "glsl/translate/later_names.h"

namespace raytoy::glsl {
namespace {

bool isPrefixOperator(const Token& token) {
    return token.is("-") || token.is("+") || token.is("~") || token.is("!") || token.is("++") ||
           token.is("--");
}

/// Whether the token is a keyword that a parenthesis can follow without making a call.
bool isStatementWord(const Token& token) {
    return token.is("return") || token.is("else") || token.is("do") || token.is("case");
}

class TypeFinder {
public:
    TypeFinder(const Code& code, const Outline& outline) : code_(code), outline_(outline) {}

    std::optional<Type> ofExpression(Range range) {
        std::optional<Type> result;
        for (size_t at = afterCondition(range); at < range.end; ++at) {
            const Range operand{at, std::min(operandFrom(code_, outline_, at).end, range.end)};
            const std::optional<Type> type = operand.empty() ? std::nullopt : ofOperand(operand);
            if (!type || (result && type->columns + result->columns > 2)) return std::nullopt;
            const Scalar scalar = result ? common(result->scalar, type->scalar) : type->scalar;
            if (!result || type->rows > result->rows) result = type;
            result->scalar = scalar;
            at = operand.end;
            if (at >= range.end) break;
            const std::string_view symbol = code_.tokens[at].text;
            if (symbol.size() > 1 || std::string_view("+-*/%&|^:").find(symbol) == std::string_view::npos)
                return std::nullopt;
        }
        return result;
    }

private:
    /// The type so far of an access chain such as `hits[i].uv`.
    struct Value {
        std::optional<Type> type;
        const Struct* definition = nullptr;
        Range brackets;
    };

    static Scalar common(Scalar left, Scalar right) {
        if (left == Scalar::Float || right == Scalar::Float) return Scalar::Float;
        return left == Scalar::Uint ? left : right;
    }

    size_t afterCondition(Range range) const {
        for (size_t at = range.begin; at < range.end; ++at) {
            if (isAssignment(code_.tokens[at])) break;
            if (code_.has(at, "?")) return at + 1;
            if (outline_.partner(at) != nowhere) at = std::max(at, outline_.partner(at));
        }
        return range.begin;
    }

    Value named(size_t type, Range brackets) const {
        if (type == nowhere) return {};
        return {parseType(code_.tokens[type].text), outline_.structAt(type), brackets};
    }

    Value ofCall(size_t name) const {
        const std::string_view word = code_.tokens[name].text;
        const std::vector<const Function*>& overloads = outline_.overloads(word);
        if (overloads.empty())
            return word == "length" || word == "dot" || word == "distance" ? Value{Type{}} : named(name, {});
        if (isBuiltInFunction(word)) return {};
        const size_t type = overloads.front()->returnType;
        const bool agree = std::ranges::all_of(overloads, [&](const Function* each) {
            return code_.has(each->returnType, code_.tokens[type].text) && each->returnArraySize.empty();
        });
        return agree ? named(type, {}) : Value{};
    }

    /// Moves `at` past a literal, a name, a call or a pair of parentheses.
    Value ofPrimary(size_t& at) {
        const size_t first = at++;
        const Token& token = code_.tokens[first];
        if (token.kind == TokenKind::Float) return numberValue(token) ? Value{Type{}} : Value{};
        if (token.isNumber())
            return {
                Type{token.text.ends_with('u') || token.text.ends_with('U') ? Scalar::Uint : Scalar::Int}};
        if (token.is("(")) {
            at = outline_.partner(first) + 1;
            return {ofExpression({first + 1, at - 1})};
        }
        if (code_.has(at, "(")) {
            at = outline_.partner(at) + 1;
            return ofCall(first);
        }
        const std::optional<Variable> variable = outline_.variableAt(first);
        return variable ? named(variable->declaration->type, variable->declarator->arraySize) : Value{};
    }

    Value ofMember(const Value& whole, std::string_view name) const {
        if (!whole.brackets.empty()) return {};
        if (whole.type && name.size() <= 4) return {Type{whole.type->scalar, static_cast<int>(name.size())}};
        if (!whole.definition) return {};
        for (const Declaration& member : whole.definition->members) {
            for (const Declarator& each : member.declarators) {
                if (code_.has(each.name, name)) return named(member.type, each.arraySize);
            }
        }
        return {};
    }

    std::optional<Type> ofOperand(Range range) {
        size_t at = range.begin;
        while (isPrefixOperator(code_.tokens[at])) ++at;
        Value value = ofPrimary(at);
        for (; at < range.end; at = code_.has(at, ".") ? at + 2 : outline_.partner(at) + 1) {
            if (code_.has(at, ".")) {
                value = ofMember(value, code_.tokens[at + 1].text);
            } else if (code_.has(at, "[") && !value.brackets.empty()) {
                value.brackets.begin = outline_.partner(value.brackets.begin) + 1;
            } else if (code_.has(at, "[") && value.type) {
                value.type = Type{value.type->scalar, value.type->columns > 1 ? value.type->rows : 1};
            } else {
                return std::nullopt;
            }
        }
        return value.brackets.empty() ? value.type : std::nullopt;
    }

    const Code& code_;
    const Outline& outline_;
};

}  // namespace

std::optional<Type> expressionType(const Code& code, const Outline& outline, Range range) {
    return TypeFinder(code, outline).ofExpression(range);
}

Range operandFrom(const Code& code, const Outline& outline, size_t begin) {
    const Tokens& tokens = code.tokens;
    size_t end = begin;
    while (end < tokens.size() && isPrefixOperator(tokens[end])) ++end;
    if (end >= tokens.size() || (tokens[end].kind == TokenKind::Symbol && !tokens[end].is("(")))
        return {begin, begin};
    if (!tokens[end].is("(")) ++end;
    while (code.has(end, "(") || code.has(end, "[") || (code.has(end, ".") && end + 1 < tokens.size()))
        end = code.has(end, ".") ? end + 2 : outline.partner(end) + 1;
    return {begin, end};
}

Range operandBefore(const Code& code, const Outline& outline, size_t end) {
    size_t begin = end;
    while (begin > 0) {
        const Token& last = code.tokens[begin - 1];
        if (last.is("]")) {
            begin = outline.partner(begin - 1);
            continue;
        }
        if (last.is(")")) {
            begin = outline.partner(begin - 1);
            if (code.has(begin - 1, "]")) continue;
            if (begin == 0 || !code.tokens[begin - 1].isWord() || isStatementWord(code.tokens[begin - 1]))
                break;
        } else if (last.kind == TokenKind::Symbol) {
            return {end, end};
        }
        if (!code.has(--begin - 1, ".")) break;
        --begin;
    }
    return {begin, end};
}

}  // namespace raytoy::glsl
