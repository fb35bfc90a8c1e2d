#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "glsl/semantic/parser.h"

namespace raytoy::glsl {
namespace {

/// Folds the integer arithmetic that array lengths are usually made of.
std::optional<double> folded(std::string_view symbol, double left, double right) {
    if (symbol == "+") return left + right;
    if (symbol == "-") return left - right;
    if (symbol == "*") return left * right;
    if (symbol == "<<" && right >= 0 && right < 31) return left * std::exp2(right);
    if (symbol == ">>" && right >= 0 && right < 31) return std::floor(left / std::exp2(right));
    if (symbol == "%" && right != 0) return std::fmod(left, right);
    if (symbol != "/" || right == 0) return std::nullopt;
    return std::trunc(left / right);
}

}  // namespace

Parser::Operand Parser::record(size_t begin, const ValueType& type, std::optional<double> value) {
    if (at_ > begin) analysis_.expressions.push_back({{begin, at_}, type, false, needsConstant_});
    return {{begin, at_}, type, value};
}

/// Marks `a`, `a[i]` and `a[i].x` in `a[i].x`, but not `i`.
void Parser::markWritten(const Operand& operand) {
    size_t root = operand.range.begin;
    while (root < operand.range.end && tokens_[root].is("(")) ++root;
    std::vector<Expression>& all = analysis_.expressions;
    const auto endOf = [](const Expression& expression) { return expression.range.end; };
    for (auto each = std::ranges::upper_bound(all, root, {}, endOf);
         each != all.end() && each->range.end <= operand.range.end; ++each) {
        if (each->range.begin <= root) each->isWritten = true;
    }
    if (operand.variable == noSymbol) return;
    const Symbol& variable = symbol(operand.variable);
    if (variable.storage == "const" || variable.storage == "uniform")
        report(operand.range,
               fmt::format("'{}' is {}, so it cannot change", variable.name, variable.storage));
}

Parser::Operand Parser::parseExpression() {
    Operand last = parseAssignment();
    const size_t begin = last.range.begin;
    while (accept(",")) last = record(begin, parseAssignment().type);
    return last;
}

Parser::Operand Parser::parseConstant() {
    const bool outer = std::exchange(needsConstant_, true);
    Operand constant = parseAssignment();
    needsConstant_ = outer;
    return constant;
}

Parser::Operand Parser::parseAssignment() {
    const Nesting nesting(*this);
    if (nesting.isTooDeep()) return {{at_, at_}};
    Operand target = parseConditional();
    if (atEnd() || !isAssignment(peek()) || target.range.empty()) return target;
    const size_t symbol = at_++;
    markWritten(target);
    Operand value = parseAssignment();
    const std::string_view operation = tokens_[symbol].text.substr(0, tokens_[symbol].text.size() - 1);
    if (!operation.empty()) value.type = resultOf(symbol, operation, target, value);
    requireConversion(value, target.type);
    Operand assignment = record(target.range.begin, target.type);
    assignment.changes = {{assignment.range, target.range, target.type}};
    return assignment;
}

Parser::Operand Parser::parseConditional() {
    Operand condition = parseBinary(1);
    if (!accept("?")) return condition;
    requireConversion(condition, ValueType::of({Scalar::Bool}));
    const Operand first = parseExpression();
    const Operand second = expect(":") ? parseAssignment() : Operand{};
    const bool secondIsWider =
        !first.type.isKnown() || (second.type.isKnown() && conversionCost(first.type, second.type) > 0);
    secondIsWider ? requireConversion(first, second.type) : requireConversion(second, first.type);
    return record(condition.range.begin, secondIsWider ? second.type : first.type);
}

Parser::Operand Parser::parseBinary(int lowestPrecedence) {
    Operand left = parseUnary();
    for (int precedence = 0; (precedence = binaryPrecedence(peek())) >= lowestPrecedence;) {
        const size_t symbol = at_++;
        const Operand right = parseBinary(precedence + 1);
        const std::string_view operation = tokens_[symbol].text;
        const ValueType type = resultOf(symbol, operation, left, right);
        left =
            record(left.range.begin, type,
                   left.value && right.value ? folded(operation, *left.value, *right.value) : std::nullopt);
    }
    return left;
}

ValueType Parser::resultOf(size_t symbol, std::string_view operation, const Operand& left,
                           const Operand& right) {
    if (const std::optional<ValueType> type = binaryType(operation, left.type, right.type)) {
        const auto widen = [&](const Operand& operand, const ValueType& other) {
            const Type& shape = operand.type.shape;
            noteConversion(operand,
                           ValueType::of({other.shape.scalar, shape.rows, shape.columns}, other.isDouble));
        };
        if (left.type.isNumeric() && right.type.isNumeric() && operation != "<<" && operation != ">>") {
            widen(left, right.type);
            widen(right, left.type);
        }
        return *type;
    }
    report({symbol, symbol + 1},
           fmt::format("'{}' does not work on {} and {}", tokens_[symbol].text, typeName(left.type),
                       typeName(right.type)),
           operation == "^" ? "^ is no power in GLSL: multiply, as in x * x, or use pow" : "");
    return {};
}

Parser::Operand Parser::parseUnary() {
    const Token& sign = peek();
    const bool changes = sign.is("++") || sign.is("--");
    if (!changes && !sign.is("-") && !sign.is("+") && !sign.is("!") && !sign.is("~")) return parsePostfix();
    const Nesting nesting(*this);
    if (nesting.isTooDeep()) return {{at_, at_}};
    const size_t begin = at_++;
    const Operand operand = parseUnary();
    if (changes) markWritten(operand);
    Operand result = record(begin, operand.type);
    if (operand.value && sign.is("-")) result.value = -*operand.value;
    if (changes) result.changes = {{result.range, operand.range, operand.type}};
    return result;
}

Parser::Operand Parser::parsePostfix() {
    Operand operand = parsePrimary();
    const size_t begin = operand.range.begin;
    while (!operand.range.empty()) {
        const SymbolId variable = operand.variable;
        if (accept("[")) {
            parseExpression();
            expect("]");
            if (operand.type.isKnown() && !operand.type.element().isKnown())
                report(operand.range, fmt::format("a {} has no elements", typeName(operand.type)));
            operand = record(begin, operand.type.element());
            operand.variable = variable;
        } else if (peek().is(".")) {
            operand = parseMember(operand);
            operand.variable = variable;
        } else if (accept("++") || accept("--")) {
            markWritten(operand);
            const Outcome change = {{begin, at_}, operand.range, operand.type, true};
            operand = record(begin, operand.type);
            operand.changes = {change};
        } else {
            break;
        }
    }
    return operand;
}

Parser::Operand Parser::parseMember(const Operand& whole) {
    const size_t begin = whole.range.begin;
    analysis_.memberAccesses.push_back({at_++, whole.type});
    if (!isName(peek())) {
        reportExpected("a member");
        return record(begin, {});
    }
    const size_t name = at_++;
    const std::string_view word = tokens_[name].text;
    if (word == "length" && accept("(")) {
        expect(")");
        const int length = whole.type.isArray() ? whole.type.length() : 0;
        return record(begin, ValueType::of({Scalar::Int}),
                      length > 0 ? std::optional<double>(length) : std::nullopt);
    }
    if (const std::optional<ValueType> type = swizzleType(whole.type, word)) return record(begin, *type);

    std::vector<std::string_view> known;
    if (whole.type.definition != noSymbol && !whole.type.isArray()) {
        for (const SymbolId id : symbol(whole.type.definition).members) {
            known.push_back(symbol(id).name);
            if (known.back() != word) continue;
            mention(name, id);
            return record(begin, symbol(id).type);
        }
    }
    const size_t problems = analysis_.problems.size();
    if (whole.type.isKnown())
        report({name, name + 1}, fmt::format("{} has no member '{}'", typeName(whole.type), word));
    if (analysis_.problems.size() > problems) analysis_.problems.back().suggestion = nearestWord(word, known);
    return record(begin, {});
}

Parser::Operand Parser::parsePrimary() {
    const size_t begin = at_;
    if (peek().isNumber() || peek().is("true") || peek().is("false")) return parseLiteral();
    if (accept("(")) {
        const Operand inner = parseExpression();
        expect(")");
        Operand operand = record(begin, inner.type, inner.value);
        operand.variable = inner.variable;
        return operand;
    }
    const std::optional<ValueType> type = typeNamed(peek());
    if (type && (peek(1).is("(") || peek(1).is("["))) return parseConstructor(*type);
    if (type || !isName(peek())) {
        reportExpected("a value");
        return {{at_, at_}};
    }
    if (peek(1).is("(")) return parseCall();

    const SymbolId id = lookUp(tokens_[at_++].text);
    if (id == noSymbol) {
        reportUndeclared(begin);
        return record(begin, {});
    }
    mention(begin, id);
    if (symbol(id).kind == SymbolKind::Function) {
        reportExpected("'('");
        return record(begin, {});
    }
    Operand operand = record(begin, symbol(id).type, symbol(id).value);
    operand.variable = id;
    return operand;
}

Parser::Operand Parser::parseLiteral() {
    const Token& token = tokens_[at_++];
    const std::string_view text = token.text;
    const auto endsIn = [&](std::string_view letters) { return letters.find(text.back()) != letters.npos; };
    Scalar scalar = Scalar::Bool;
    if (token.isNumber()) {
        const bool isHex = text.starts_with("0x") || text.starts_with("0X");
        const bool isFloat = token.kind == TokenKind::Float || (!isHex && endsIn("fF"));
        scalar = isFloat ? Scalar::Float : endsIn("uU") ? Scalar::Uint : Scalar::Int;
    }
    // Floats are not folded: no length needs them, and converting each would double the parser's time.
    return record(at_ - 1, ValueType::of({scalar}, text.ends_with("lf") || text.ends_with("LF")),
                  token.kind == TokenKind::Integer ? numberValue(token) : std::nullopt);
}

}  // namespace raytoy::glsl
