#include "dialects/host/usage.h"

#include <algorithm>
#include <utility>

#include "glsl/analysis/outline.h"
#include "glsl/lexer.h"
#include "glsl/types.h"

namespace raytoy::dialects {
namespace {

/// Enough to tell how a variable is used, and few enough to keep a huge shader's load linear.
constexpr size_t mostUses = 256;

bool isOneOf(const glsl::Code& code, size_t index, std::string_view symbols) {
    if (index >= code.tokens.size()) return false;
    const std::string_view text = code.tokens[index].text;
    return text.size() == 1 && symbols.find(text[0]) != std::string_view::npos;
}

}  // namespace

Usage::Usage(const glsl::Code& code) : code_(code), partners_(code.tokens.size()) {
    std::vector<size_t> open;
    size_t start = 0;
    bool inGlobalList = false;
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        partners_[index] = index;
        if (code.tokens[index].isWord()) {
            const bool declared =
                (index > 0 && glsl::followsType(code, index)) || (inGlobalList && code.has(index - 1, ","));
            if (declared && open.empty()) inGlobalList = true;
            if (declared && open.empty() && code.has(index + 1, "(")) functions_.push_back(index);
            std::vector<size_t>& uses = uses_[code.tokens[index].text];
            if (!declared && uses.size() < mostUses) uses.push_back(index);
            continue;
        }
        if (isOneOf(code, index, "=(;{")) inGlobalList = false;
        if (isOneOf(code, index, "([{")) open.push_back(index);
        if (isOneOf(code, index, ")]}") && !open.empty()) {
            std::swap(partners_[index], partners_[open.back()]);
            open.pop_back();
        }
        if (isOneOf(code, index, ";{}")) statements_.push_back({std::exchange(start, index + 1), index});
    }
    statements_.push_back({start, code.tokens.size()});
}

const std::vector<size_t>& Usage::usesOf(std::string_view name) const {
    static const std::vector<size_t> none;
    const auto found = uses_.find(name.substr(name.rfind('.') + 1));
    return found == uses_.end() ? none : found->second;
}

Names Usage::withCopies(std::string_view name) const {
    Names names = {name.substr(name.rfind('.') + 1)};
    for (const size_t use : usesOf(name)) {
        const glsl::Range operand = operandAt(use);
        if (code_.has(operand.begin - 1, "=") && code_.has(operand.end, ";"))
            names.insert(targetOf(statementAt(use)));
    }
    return names;
}

Names Usage::parametersTaking(std::string_view name) const {
    Names names;
    for (const size_t use : usesOf(name)) {
        const glsl::Range operand = operandAt(use);
        if (!isOneOf(code_, operand.begin - 1, "(,") || !isOneOf(code_, operand.end, ",)")) continue;
        size_t open = operand.begin - 1;
        size_t position = 0;
        for (; open > 0 && !isOneOf(code_, open, "(;{"); open = std::min(open, partners_[open]) - 1) {
            if (code_.has(open, ",")) ++position;
            if (partners_[open] == 0) break;
        }
        const auto callee = std::ranges::find_if(
            functions_, [&](size_t each) { return code_.has(open - 1, code_.tokens[each].text); });
        if (callee == functions_.end()) continue;
        const std::vector<glsl::Range> parameters = argumentsAt(*callee + 1);
        if (position < parameters.size() && !parameters[position].empty())
            names.insert(code_.tokens[parameters[position].end - 1].text);
    }
    return names;
}

glsl::Range Usage::statementAt(size_t index) const {
    return *std::ranges::partition_point(statements_, [&](glsl::Range each) { return each.end < index; });
}

glsl::Range Usage::operandAt(size_t index) const {
    while (code_.has(index - 1, ".") && index >= 2 && code_.tokens[index - 2].isWord()) index -= 2;
    const glsl::Range operand = operandFrom(index);
    const bool converted = index >= 2 && code_.has(index - 1, "(") && code_.has(operand.end, ")") &&
                           glsl::parseType(code_.tokens[index - 2].text);
    return converted ? operandFrom(index - 2) : operand;
}

glsl::Range Usage::operandFrom(size_t index) const {
    if (index >= code_.tokens.size()) return {};
    size_t end = std::max(index, partners_[index]) + 1;
    while (isOneOf(code_, end, "([."))
        end = code_.has(end, ".") ? end + 2 : std::max(end, partners_[end]) + 1;
    return {index, std::min(end, code_.tokens.size())};
}

glsl::Range Usage::productBefore(size_t index) const {
    size_t begin = index;
    while (begin > 0) {
        const glsl::Token& before = code_.tokens[begin - 1];
        if (before.kind == glsl::TokenKind::Symbol && !isOneOf(code_, begin - 1, ")].*/")) break;
        begin = std::min(begin - 1, partners_[begin - 1]);
    }
    return {begin, index};
}

bool Usage::holds(glsl::Range range, const Names& words) const {
    for (size_t index = range.begin; index < range.end; ++index) {
        if (words.contains(code_.tokens[index].text)) return true;
    }
    return false;
}

std::string_view Usage::targetOf(glsl::Range statement) const {
    std::string_view target;
    for (size_t index = statement.begin; index < statement.end;
         index = std::max(index, partners_[index]) + 1) {
        const glsl::Token& token = code_.tokens[index];
        if (token.is("return")) {
            const auto next = std::ranges::upper_bound(functions_, index);
            return next == functions_.begin() ? std::string_view() : code_.tokens[*std::prev(next)].text;
        }
        if (glsl::isAssignment(token)) return target;
        if (token.isWord() && !code_.has(index - 1, ".")) target = token.text;
    }
    return {};
}

std::vector<glsl::Range> Usage::argumentsAt(size_t open) const {
    std::vector<glsl::Range> arguments;
    size_t begin = open + 1;
    for (size_t index = begin; index <= partners_[open]; index = std::max(index, partners_[index]) + 1) {
        if (index == partners_[open] || code_.has(index, ","))
            arguments.push_back({std::exchange(begin, index + 1), index});
    }
    return arguments;
}

std::vector<glsl::Range> Usage::statementsBehind(std::string_view name) const {
    std::unordered_multimap<std::string_view, glsl::Range> byTarget;
    for (const glsl::Range statement : statements_) byTarget.emplace(targetOf(statement), statement);
    std::vector<glsl::Range> behind;
    std::vector<std::string_view> pending = {name};
    for (Names seen = {name}; !pending.empty();) {
        const auto [first, last] = byTarget.equal_range(pending.back());
        pending.pop_back();
        for (auto each = first; each != last; ++each) {
            behind.push_back(each->second);
            for (size_t index = each->second.begin; index < each->second.end; ++index) {
                const glsl::Token& token = code_.tokens[index];
                if (token.isWord() && seen.insert(token.text).second) pending.push_back(token.text);
            }
        }
    }
    return behind;
}

bool Usage::meets(std::string_view name, const Names& words) const {
    return std::ranges::any_of(withCopies(name), [&](std::string_view copy) {
        return std::ranges::any_of(usesOf(copy), [&](size_t use) { return holds(statementAt(use), words); });
    });
}

bool Usage::isDividedBy(std::string_view name, const Names& divisors) const {
    for (const std::string_view copy : withCopies(name)) {
        for (const size_t use : usesOf(copy)) {
            const size_t end = std::min(statementAt(use).end, use + mostUses);
            for (size_t index = use; index < end; ++index) {
                const bool divides = code_.has(index, "/") || code_.has(index, "/=");
                if (divides && productBefore(index).contains(use) && holds(operandFrom(index + 1), divisors))
                    return true;
            }
        }
    }
    return false;
}

bool Usage::isSubtractedFrom(std::string_view name, const Names& words) const {
    return std::ranges::any_of(usesOf(name), [&](size_t use) {
        const glsl::Range operand = operandAt(use);
        return code_.has(operand.begin - 1, "-") && !isOneOf(code_, operand.end, "*/") &&
               productBefore(operand.begin - 1).size() <= 3 && holds(productBefore(operand.begin - 1), words);
    });
}

bool Usage::isDivisor(std::string_view name) const {
    return std::ranges::any_of(withCopies(name), [&](std::string_view copy) {
        return std::ranges::any_of(usesOf(copy), [&](size_t use) {
            const size_t before = operandAt(use).begin - 1;
            return code_.has(before, "/") || code_.has(before, "/=");
        });
    });
}

bool Usage::divides(std::string_view name, std::string_view numerator) const {
    const Names numerators = withCopies(numerator);
    return std::ranges::any_of(usesOf(name), [&](size_t use) {
        const size_t before = operandAt(use).begin - 1;
        return code_.has(before, "/") && holds(productBefore(before), numerators);
    });
}

bool Usage::isAlwaysFactor(std::string_view name) const {
    return !usesOf(name).empty() && std::ranges::all_of(usesOf(name), [&](size_t use) {
        const glsl::Range operand = operandAt(use);
        return code_.has(operand.begin - 1, "*") || code_.has(operand.begin - 1, "*=") ||
               isOneOf(code_, operand.end, "*/");
    });
}

bool Usage::boundsLoop(std::string_view name) const {
    return std::ranges::any_of(usesOf(name), [&](size_t use) {
        const glsl::Range operand = operandAt(use);
        const bool isBound = code_.has(operand.begin - 1, "<") || code_.has(operand.begin - 1, "<=");
        const size_t start = statementAt(use).begin;
        const bool inHeader =
            code_.has(start, "while") || (start > 0 && holds(statementAt(start - 1), {"for"}));
        return isBound && inHeader;
    });
}

bool Usage::stepsLoop(std::string_view name) const {
    return std::ranges::any_of(usesOf(name), [&](size_t use) {
        const glsl::Range operand = operandAt(use);
        return code_.has(operand.begin - 1, "+=") && code_.has(operand.end, ")") &&
               code_.has(partners_[operand.end] - 1, "for");
    });
}

double Usage::factorAfter(size_t index, int mostNumbers) const {
    double factor = 1;
    for (size_t at = operandAt(index).end; mostNumbers-- > 0 && isOneOf(code_, at, "*/");) {
        const glsl::Range operand = operandFrom(at + 1);
        // A bare number, or one in a conversion.
        const size_t digits = operand.size() == 4 ? operand.begin + 2 : operand.begin;
        if (operand.size() != 1 && operand.size() != 4) break;
        const std::optional<double> number = glsl::numberValue(code_.tokens[digits]);
        if (!number || *number == 0) break;
        factor = code_.has(at, "*") ? factor * *number : factor / *number;
        at = operand.end;
    }
    return factor;
}

}  // namespace raytoy::dialects
