#include "glsl/analysis/loops.h"

#include <algorithm>
#include <cmath>

#include "glsl/analysis/constants.h"

namespace raytoy::glsl {
namespace {

/// Splits `range` at the separators that are outside brackets.
std::vector<Range> partsBetween(const Code& code, const Outline& outline, Range range,
                                std::string_view separator) {
    std::vector<Range> parts = {range};
    for (size_t index = range.begin; index < range.end; ++index) {
        if (code.has(index, separator)) {
            parts.back().end = index;
            parts.push_back({index + 1, range.end});
        } else if (outline.partner(index) != nowhere) {
            index = outline.partner(index);
        }
    }
    return parts;
}

/// Splits a loop's header: three parts for a `for` loop, and one for a `while` loop.
std::vector<Range> headerOf(const Code& code, const Outline& outline, const Statement& loop) {
    return partsBetween(code, outline, {loop.range.begin + 2, loop.body.begin - 1}, ";");
}

/// Whether no operator outside brackets binds more loosely than `&&`.
bool isConjunction(const Code& code, const Outline& outline, Range range) {
    constexpr std::array<std::string_view, 4> looser = {"||", "^^", "?", ","};
    return std::ranges::all_of(
        looser, [&](std::string_view each) { return partsBetween(code, outline, range, each).size() == 1; });
}

std::optional<double> loneNumber(const Code& code, Range range) {
    const bool negative = code.has(range.begin, "-");
    if (range.size() != (negative ? 2U : 1U) || !code.tokens[range.end - 1].isNumber()) return std::nullopt;
    const std::optional<double> value = numberValue(code.tokens[range.end - 1]);
    return value && negative ? -*value : value;
}

struct Stride {
    /// The index of the counter's token.
    size_t counter = 0;
    double amount = 0;
};

/// Reads `i++`, `--i` or `i += 2`.
std::optional<Stride> readStride(const Code& code, Range range) {
    if (range.size() < 2) return std::nullopt;
    const bool prefixed = !code.tokens[range.begin].isWord();
    const Token& operation = code.tokens[range.begin + (prefixed ? 0 : 1)];
    const double sign = operation.text[0] == '-' ? -1 : 1;
    if (range.size() == 2 && (operation.is("++") || operation.is("--")))
        return Stride{range.begin + (prefixed ? 1 : 0), sign};
    const std::optional<double> amount = loneNumber(code, {range.begin + 2, range.end});
    if (prefixed || !amount || !(operation.is("+=") || operation.is("-="))) return std::nullopt;
    return Stride{range.begin, sign * *amount};
}

/// Whether `test` compares the counter with a bound that the stride eventually passes.
bool endsCount(const Code& code, const Outline& outline, Range test, const Stride& stride,
               const Variable& counter) {
    if (test.size() < 3 || !code.has(test.begin, code.tokens[stride.counter].text)) return false;
    const Token& relation = code.tokens[test.begin + 1];
    const bool rises = relation.is("<") || relation.is("<=");
    if (rises ? stride.amount <= 0 : stride.amount >= 0 || !(relation.is(">") || relation.is(">=")))
        return false;
    const Range bound = {test.begin + 2, test.end};
    for (size_t index = bound.begin; index < bound.end; ++index) {
        if (code.has(index, code.tokens[stride.counter].text)) return false;
    }
    const std::string_view type = outline.typeOf(*counter.declaration);
    if (type == "int") return true;
    // A float counter stops advancing once the stride is smaller than its precision.
    constexpr double mostStrides = 1e6;
    const std::optional<double> first = loneNumber(code, counter.declarator->initializer);
    const std::optional<double> last = loneNumber(code, bound);
    return type == "float" && first && last &&
           std::abs(*first) + std::abs(*last) < mostStrides * std::abs(stride.amount);
}

}  // namespace

std::vector<const Statement*> userLoops(const Code& code, const Outline& outline) {
    std::vector<const Statement*> loops;
    for (const Statement& statement : outline.statements) {
        if (statement.kind != StatementKind::Loop || statement.body.empty()) continue;
        const Token& keyword = code.tokens[statement.range.begin];
        if (!keyword.generated && keyword.file != noFile) loops.push_back(&statement);
    }
    return loops;
}

void startEachRound(Edits& edits, const Code& code, const Statement& loop, std::string_view statements) {
    if (code.has(loop.body.begin, "{")) {
        edits.insertAfter(loop.body.begin, statements);
    } else {
        edits.surround(loop.body, "{ " + std::string(statements), "}");
    }
}

std::optional<Range> openCondition(const Code& code, const Outline& outline, const Statement& loop) {
    if (code.has(loop.range.begin, "do")) return std::nullopt;
    const std::vector<Range> header = headerOf(code, outline, loop);
    const Range condition = header[header.size() / 2];
    bool open = false;
    for (size_t index = condition.begin; index < condition.end; ++index) {
        // A name before `=` may be a declaration.
        if (code.has(index, "=")) return std::nullopt;
        const std::optional<Variable> variable = outline.variableAt(index);
        open = open || (variable && !outline.has(*variable->declaration, "const") &&
                        !header[0].contains(variable->declarator->name));
    }
    return open ? std::optional(condition) : std::nullopt;
}

bool countsToAnEnd(const Code& code, const Outline& outline, const Statement& loop) {
    if (!code.has(loop.range.begin, "for")) return false;
    const std::vector<Range> header = headerOf(code, outline, loop);
    if (header.size() != 3 || !isConjunction(code, outline, header[1])) return false;
    const std::optional<Stride> stride = readStride(code, header[2]);
    const std::optional<Variable> counter = stride ? outline.variableAt(stride->counter) : std::nullopt;
    if (!stride || !counter || !header[0].contains(counter->declarator->name)) return false;
    for (size_t index = header[1].begin; index < loop.body.end; ++index) {
        const bool namesCounter =
            index != stride->counter && code.has(index, code.tokens[stride->counter].text);
        if (namesCounter && outline.isWrittenAt(index)) return false;
    }
    return std::ranges::any_of(partsBetween(code, outline, header[1], "&&"),
                               [&](Range test) { return endsCount(code, outline, test, *stride, *counter); });
}

std::optional<double> mostRounds(const Code& code, const Outline& outline, const Statement& loop) {
    if (!countsToAnEnd(code, outline, loop)) return std::nullopt;
    const std::vector<Range> header = headerOf(code, outline, loop);
    const std::optional<Stride> stride = readStride(code, header[2]);
    const std::optional<Variable> counter = stride ? outline.variableAt(stride->counter) : std::nullopt;
    if (!stride || !counter) return std::nullopt;
    const std::optional<double> first = constantValue(code, outline, counter->declarator->initializer);
    for (const Range test : partsBetween(code, outline, header[1], "&&")) {
        if (!first || !endsCount(code, outline, test, *stride, *counter)) continue;
        if (const std::optional<double> last = constantValue(code, outline, {test.begin + 2, test.end}))
            return std::max(0.0, std::floor((*last - *first) / stride->amount) + 1);
    }
    return std::nullopt;
}

}  // namespace raytoy::glsl
