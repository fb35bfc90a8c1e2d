#include "glsl/instrument/live_numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <unordered_set>

#include "base/text.h"
#include "glsl/analysis/constants.h"
#include "glsl/analysis/data_flow.h"
#include "glsl/edits.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

/// Finds the tokens that GLSL requires to be constant, and the declarations that they depend on.
class ConstantParts {
public:
    ConstantParts(const Code& code, const Outline& outline)
        : code_(code), outline_(outline), fixed_(code.tokens.size()) {
        for (size_t index = 0; index < code.tokens.size(); ++index) fix(constantOperand(index));
        fixSmallExponents();
        fixZeroFactors();
        for (const Declaration& declaration : outline.declarations) {
            if (isSetOnce(declaration) && !canVary(declaration)) fixDeclaration(declaration);
        }
        while (!pending_.empty()) {
            const Range range = pending_.back();
            pending_.pop_back();
            fix(range);
        }
    }

    bool isFixed(size_t index) const { return fixed_[index]; }
    /// Whether a constant or a global can become an ordinary variable that is set at run time.
    bool isFreed(const Declaration& declaration) const {
        return isSetOnce(declaration) && !fixedDeclarations_.contains(&declaration);
    }

private:
    bool isSetOnce(const Declaration& declaration) const {
        return declaration.scope == Scope::Global || outline_.has(declaration, "const");
    }

    bool canVary(const Declaration& declaration) const {
        const std::optional<Type> type = parseType(outline_.typeOf(declaration));
        const bool holdsFloats =
            type ? type->scalar == Scalar::Float : outline_.structAt(declaration.type) != nullptr;
        if (!holdsFloats || declaration.type != declaration.qualifiers.end) return false;
        for (size_t index = declaration.qualifiers.begin; index < declaration.qualifiers.end; ++index) {
            const Token& qualifier = code_.tokens[index];
            if (!qualifier.is("const") && !qualifier.is("highp") && !qualifier.is("mediump") &&
                !qualifier.is("lowp"))
                return false;
        }
        // Arrays stay constant, or they would be filled again for each pixel.
        return std::ranges::none_of(declaration.declarators, [&](const Declarator& each) {
            return each.isArray() || (!each.initializer.empty() && code_.has(each.initializer.begin, "{"));
        });
    }

    /// The tokens that must be constant because of the one at `index`. Subscripts are treated like array
    /// sizes, because those of sampler arrays must be constant.
    Range constantOperand(size_t index) const {
        const Token& token = code_.tokens[index];
        if (token.is("[")) return {index, outline_.partner(index)};
        if (token.is("case")) {
            size_t end = index;
            while (end < code_.tokens.size() && !code_.has(end, ":")) ++end;
            return {index, end};
        }
        if (!code_.has(index + 1, "(")) return {};
        if (token.is("layout")) return {index, outline_.partner(index + 1)};
        const bool takesConstant =
            token.text.starts_with("tex") &&
            (token.text.find("Offset") != std::string_view::npos || token.is("textureGather"));
        if (!takesConstant) return {};
        const std::vector<Range> arguments = outline_.arguments(index + 1);
        return arguments.size() < 3 ? Range{} : Range{arguments[2].begin, arguments.back().end};
    }

    /// Keeps small exponents constant. Compilers turn `pow(x, 2.0)` into `x * x`, which unlike the real `pow`
    /// accepts a negative x. They also fold an exponent that comes through constants, variables or
    /// parameters.
    void fixSmallExponents() {
        std::vector<Range> exponents;
        for (size_t index = 0; index < code_.tokens.size(); ++index) {
            if (!code_.has(index, "pow") || !code_.has(index + 1, "(")) continue;
            const std::vector<Range> arguments = outline_.arguments(index + 1);
            if (arguments.size() == 2) exponents.push_back(arguments[1]);
        }
        if (exponents.empty()) return;
        std::multimap<const Declarator*, Range> sources;
        for (const Flow& flow : findFlows(code_, outline_)) {
            if (!flow.throughCall) sources.emplace(flow.target, flow.source);
        }
        while (!exponents.empty()) {
            const Range exponent = exponents.back();
            exponents.pop_back();
            if (fixIfSmall(exponent) || !mayFold(exponent)) continue;
            for (size_t index = exponent.begin; index < exponent.end; ++index) {
                if (code_.tokens[index].isNumber()) fixIfSmall({index, index + 1});
                const std::optional<Variable> variable = outline_.variableAt(index);
                if (!variable) continue;
                const auto [first, last] = sources.equal_range(variable->declarator);
                for (auto each = first; each != last; ++each) exponents.push_back(each->second);
                sources.erase(first, last);
            }
        }
    }

    /// Returns false if the exponent's value is unknown.
    bool fixIfSmall(Range exponent) {
        constexpr double largestMultipliedOut = 8;
        const std::optional<double> value = constantValue(code_, outline_, exponent);
        if (value && *value == std::floor(*value) && std::abs(*value) <= largestMultipliedOut) fix(exponent);
        return value.has_value();
    }

    /// Whether a compiler could fold the expression: it calls only constructors, and reads no uniform or
    /// input.
    bool mayFold(Range range) const {
        for (size_t index = range.begin; index < range.end; ++index) {
            const Token& token = code_.tokens[index];
            if (!token.isWord() || code_.has(index - 1, ".") || parseType(token.text) ||
                outline_.structAt(index))
                continue;
            const std::optional<Variable> variable = outline_.variableAt(index);
            if (!variable || outline_.has(*variable->declaration, "uniform")) return false;
        }
        return true;
    }

    /// Keeps zero factors constant. Compilers drop a product with zero, even if the other factor is infinite
    /// or NaN.
    void fixZeroFactors() {
        for (size_t index = 0; index < code_.tokens.size(); ++index) {
            if (!code_.has(index, "*") && !code_.has(index, "*=")) continue;
            for (const size_t factor : {index - 1, index + 1}) {
                const bool alone = factor < code_.tokens.size() &&
                                   code_.tokens[factor].kind != TokenKind::Symbol &&
                                   !code_.has(factor + 1, "(");
                if (alone && constantValue(code_, outline_, {factor, factor + 1}) == 0.0)
                    fix({factor, factor + 1});
            }
        }
    }

    void fix(Range range) {
        for (size_t index = range.begin; index < range.end; ++index) {
            if (fixed_[index]) continue;
            fixed_[index] = true;
            const std::optional<Variable> variable = outline_.variableAt(index);
            if (variable && isSetOnce(*variable->declaration)) fixDeclaration(*variable->declaration);
        }
    }

    void fixDeclaration(const Declaration& declaration) {
        if (fixedDeclarations_.insert(&declaration).second) pending_.push_back(declaration.range);
    }

    const Code& code_;
    const Outline& outline_;
    std::vector<bool> fixed_;
    std::unordered_set<const Declaration*> fixedDeclarations_;
    std::vector<Range> pending_;
};

std::optional<double> usersFloat(const Token& token) {
    if (token.kind != TokenKind::Float || token.generated || token.file == noFile) return std::nullopt;
    if (token.text.ends_with("lf") || token.text.ends_with("LF")) return std::nullopt;
    const std::optional<double> value = numberValue(token);
    return value && *value <= std::numeric_limits<float>::max() ? value : std::nullopt;
}

/// Turns `float a = 1.0;` into `float a; void raytoy_set0() { a = 1.0; }`, since a global's initializer
/// has to be constant.
void initializeInFunctions(Edits& edits, const Code& code, const Declaration& declaration,
                           std::vector<std::string>& calls) {
    for (const Declarator& declarator : declaration.declarators) {
        const bool initialized = !declarator.initializer.empty();
        if (initialized) {
            calls.push_back(fmt::format("raytoy_set{}()", calls.size()));
            edits.replace(declarator.initializer.begin - 1,
                          fmt::format("; void {} {{ {} =", calls.back(), code.tokens[declarator.name].text));
        }
        const std::string_view nextType =
            code.has(declarator.end, ",") ? code.tokens[declaration.type].text : "";
        edits.replace(declarator.end, fmt::format("; {} {}", initialized ? "}" : "", nextType));
    }
}

void freeDeclarations(Edits& edits, const Code& code, const Outline& outline,
                      const ConstantParts& constants) {
    std::vector<std::string> calls;
    for (const Declaration& declaration : outline.declarations) {
        if (!constants.isFreed(declaration)) continue;
        edits.remove(declaration.qualifiers);
        if (declaration.scope == Scope::Global) initializeInFunctions(edits, code, declaration, calls);
    }
    if (!calls.empty()) edits.wrapMain("unset", join(calls, ";\n") + ";", "");
}

}  // namespace

LiveNumbers makeNumbersLive(const Code& code, size_t capacity) {
    const Outline outline(code);
    const ConstantParts constants(code, outline);
    const std::string_view uniform =
        code.stage == Stage::Vertex ? vertexNumbersUniform : fragmentNumbersUniform;
    Edits edits(code);
    std::vector<float> values;
    // All the uses of a macro point at the one literal in its body, and so share a slot.
    std::map<std::pair<const char*, bool>, size_t> slots;
    // Slots are assigned from the end of the file, where the code being edited usually is.
    for (size_t index = code.tokens.size(); index-- > 0;) {
        const Token& token = code.tokens[index];
        const std::optional<double> value = constants.isFixed(index) ? std::nullopt : usersFloat(token);
        if (!value) continue;
        const bool negative = hasUnaryMinus(code.tokens, index);
        const size_t slot = slots
                                .try_emplace({token.text.data(), negative},
                                             values.size() < capacity ? values.size() : nowhere)
                                .first->second;
        if (slot == nowhere) continue;
        if (slot == values.size()) values.push_back(static_cast<float>(negative ? -*value : *value));
        if (negative) edits.remove({index - 1, index});
        edits.replace(index, fmt::format("{}[{}].{}", uniform, slot / 4, "xyzw"[slot % 4]));
    }
    if (values.empty()) return {code, {}};
    values.resize((values.size() + 3) / 4 * 4);
    edits.prepend(fmt::format("uniform vec4 {}[{}];", uniform, values.size() / 4));
    freeDeclarations(edits, code, outline, constants);
    return {edits.apply(), std::move(values)};
}

}  // namespace raytoy::glsl
