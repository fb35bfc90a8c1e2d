#include "glsl/preprocess/condition.h"

#include <fmt/format.h>

#include <map>

#include "base/stated_limits.h"
#include "glsl/lexer.h"

namespace raytoy::glsl {
namespace {

struct BinaryOperator {
    int precedence;
    int64_t (*apply)(int64_t, int64_t);
};

const BinaryOperator* findOperator(std::string_view symbol) {
    using Number = int64_t;
    static const std::map<std::string_view, BinaryOperator> operators = {
        {"||", {1, [](Number a, Number b) -> Number { return a || b; }}},
        {"&&", {2, [](Number a, Number b) -> Number { return a && b; }}},
        {"|", {3, [](Number a, Number b) { return a | b; }}},
        {"^", {4, [](Number a, Number b) { return a ^ b; }}},
        {"&", {5, [](Number a, Number b) { return a & b; }}},
        {"==", {6, [](Number a, Number b) -> Number { return a == b; }}},
        {"!=", {6, [](Number a, Number b) -> Number { return a != b; }}},
        {"<", {7, [](Number a, Number b) -> Number { return a < b; }}},
        {">", {7, [](Number a, Number b) -> Number { return a > b; }}},
        {"<=", {7, [](Number a, Number b) -> Number { return a <= b; }}},
        {">=", {7, [](Number a, Number b) -> Number { return a >= b; }}},
        {"<<", {8, [](Number a, Number b) { return a << (b & 31); }}},
        {">>", {8, [](Number a, Number b) { return a >> (b & 31); }}},
        {"+", {9, [](Number a, Number b) { return a + b; }}},
        {"-", {9, [](Number a, Number b) { return a - b; }}},
        {"*", {10, [](Number a, Number b) { return a * b; }}},
        // Division by zero gives 0, because it is legal in a branch that && or || skips.
        {"/", {10, [](Number a, Number b) { return b == 0 ? 0 : a / b; }}},
        {"%", {10, [](Number a, Number b) { return b == 0 ? 0 : a % b; }}},
    };
    const auto found = operators.find(symbol);
    return found == operators.end() ? nullptr : &found->second;
}

/// Works in 32 bits that wrap, as GLSL's integers do.
struct ConditionParser {
    std::span<const Token> tokens;
    const SourceLocation& place;
    const std::function<bool(std::string_view)>& isDefined;
    size_t at = 0;

    [[noreturn]] void fail() const {
        if (at >= tokens.size()) throw Error(place, "the condition ends too soon");
        throw Error(place, fmt::format("'{}' cannot stand here; a condition takes whole numbers only",
                                       tokens[at].text));
    }

    bool take(std::string_view symbol) {
        const bool found = at < tokens.size() && tokens[at].is(symbol);
        at += found ? 1 : 0;
        return found;
    }

    int32_t operand(int depth) {
        if (depth > limits::nesting) {
            throw Error(place, fmt::format("the condition nests past the limit of {}", limits::nesting));
        }
        if (take("!")) return !operand(depth + 1);
        if (take("~")) return ~operand(depth + 1);
        if (take("+")) return operand(depth + 1);
        if (take("-")) return static_cast<int32_t>(-int64_t{operand(depth + 1)});
        if (take("(")) {
            const int32_t value = expression(1, depth + 1);
            if (!take(")")) fail();
            return value;
        }
        if (at == tokens.size()) fail();
        if (tokens[at].isWord()) return isDefined(tokens[at++].text);
        const std::optional<double> number = numberValue(tokens[at]);
        if (!number || tokens[at].kind != TokenKind::Integer) fail();
        ++at;
        return static_cast<int32_t>(static_cast<int64_t>(*number));
    }

    int32_t expression(int lowestPrecedence, int depth) {
        int32_t value = operand(depth);
        while (at < tokens.size()) {
            const BinaryOperator* binary = findOperator(tokens[at].text);
            if (!binary || binary->precedence < lowestPrecedence) break;
            ++at;
            value = static_cast<int32_t>(binary->apply(value, expression(binary->precedence + 1, depth)));
        }
        return value;
    }
};

}  // namespace

bool evaluateCondition(std::span<const Token> tokens, const SourceLocation& place,
                       const std::function<bool(std::string_view)>& isDefined) {
    ConditionParser parser{tokens, place, isDefined};
    const int32_t value = parser.expression(1, 0);
    if (parser.at < tokens.size()) parser.fail();
    return value != 0;
}

}  // namespace raytoy::glsl
