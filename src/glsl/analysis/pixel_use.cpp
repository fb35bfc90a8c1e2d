#include "glsl/analysis/pixel_use.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "glsl/analysis/constants.h"
#include "glsl/analysis/data_flow.h"
#include "glsl/analysis/stage_interface.h"
#include "glsl/types.h"

namespace raytoy::glsl {
namespace {

/// Finds the expressions that depend on the pixel's position.
class PositionDependence {
public:
    enum class Through {
        Anything,
        /// Follow only arithmetic whose result is still a position, or an offset from one.
        Arithmetic,
    };

    PositionDependence(const Code& code, const Outline& outline, Through through)
        : code_(code), outline_(outline), through_(through) {
        std::multimap<const Declarator*, const Declarator*> targets;
        for (const Flow& flow : findFlows(code, outline)) {
            if (flow.throughCall && through == Through::Arithmetic) continue;
            for (const Declarator* source : sourcesIn(flow.source)) targets.emplace(source, flow.target);
        }
        for (std::vector<const Declarator*> pending = {nullptr}; !pending.empty();) {
            const auto [first, last] = targets.equal_range(pending.back());
            pending.pop_back();
            for (auto each = first; each != last; ++each) {
                if (dependent_.insert(each->second).second) pending.push_back(each->second);
            }
        }
    }

    bool holdsFor(Range range) const {
        return std::ranges::any_of(sourcesIn(range),
                                   [&](const Declarator* each) { return dependent_.contains(each); });
    }

private:
    bool keepsPosition(std::string_view callee) const {
        if (const std::optional<Type> type = parseType(callee)) return type->scalar == Scalar::Float;
        if (const Function* function = outline_.definition(callee)) {
            // Follow calls of one-line helpers, such as one that subtracts half a pixel.
            const auto body = std::span(code_.tokens).subspan(function->body.begin, function->body.size());
            return body[1].is("return") && std::ranges::count(body, "(", &Token::text) <= 1;
        }
        return callee == "abs" || callee == "length" || callee == "distance" || callee == "dot" ||
               callee == "mod" || callee == "fract" || callee == "return";
    }

    /// The variables that `range` reads. A null entry stands for the pixel's position itself.
    std::vector<const Declarator*> sourcesIn(Range range) const {
        std::vector<const Declarator*> sources;
        for (size_t index = range.begin; index < range.end; ++index) {
            const Token& token = code_.tokens[index];
            if (!token.isWord()) continue;
            if (code_.has(index + 1, "(")) {
                if (through_ == Through::Arithmetic && !keepsPosition(token.text))
                    index = outline_.partner(index + 1);
            } else if (token.is("gl_FragCoord") || token.is("gl_TexCoord")) {
                sources.push_back(nullptr);
            } else if (const std::optional<Variable> variable = outline_.variableAt(index)) {
                sources.push_back(
                    isStageInput(code_, outline_, *variable->declaration) ? nullptr : variable->declarator);
            }
        }
        return sources;
    }

    const Code& code_;
    const Outline& outline_;
    Through through_;
    std::set<const Declarator*> dependent_ = {nullptr};
};

bool endsOperand(const Token& token) {
    if (token.kind != TokenKind::Symbol) return token.is("return");
    return token.text.size() > 1 ||
           std::string_view("+-*/%.()[]").find(token.text[0]) == std::string_view::npos;
}

/// The two sides of the comparison at `index`.
std::pair<Range, Range> comparedAt(const Code& code, const Outline& outline, size_t index) {
    Range left{index, index};
    while (left.begin > 0 && !endsOperand(code.tokens[left.begin - 1])) {
        const size_t partner = outline.partner(left.begin - 1);
        if (partner != nowhere && partner >= left.begin) break;
        left.begin = std::min(partner, left.begin - 1);
    }
    Range right{index + 1, index + 1};
    while (right.end < code.tokens.size() && !endsOperand(code.tokens[right.end])) {
        const size_t partner = outline.partner(right.end);
        if (partner < right.end) break;
        right.end = (partner == nowhere ? right.end : partner) + 1;
    }
    return {left, right};
}

/// Whether a position in pixels is compared with a fractional bound, as in `fragCoord.x > 0.5`.
bool splitsPixel(const Code& code, const Outline& outline, Range position, Range bound) {
    const std::optional<double> value = constantValue(code, outline, bound);
    if (!value || *value == std::floor(*value)) return false;
    const auto tokens = std::span(code.tokens).subspan(position.begin, position.size());
    return std::ranges::none_of(tokens, [](const Token& token) { return token.is("/") || token.is("*"); }) &&
           std::ranges::any_of(
               tokens, [](const Token& token) { return lowerCase(token.text).ends_with("fragcoord"); });
}

}  // namespace

bool testsExactPosition(const Code& fragment) {
    const Outline outline(fragment);
    const PositionDependence position(fragment, outline, PositionDependence::Through::Arithmetic);
    for (size_t index = 0; index < fragment.tokens.size(); ++index) {
        const Token& token = fragment.tokens[index];
        if ((token.is("equal") || token.is("notEqual")) && fragment.has(index + 1, "(")) {
            if (position.holdsFor({index + 1, outline.partner(index + 1)})) return true;
        } else if (token.is("==") || token.is("!=")) {
            const auto [left, right] = comparedAt(fragment, outline, index);
            if (position.holdsFor(left) || position.holdsFor(right)) return true;
        } else if (token.is("<") || token.is(">") || token.is("<=") || token.is(">=")) {
            const auto [left, right] = comparedAt(fragment, outline, index);
            if (splitsPixel(fragment, outline, left, right) || splitsPixel(fragment, outline, right, left))
                return true;
        }
    }
    return false;
}

bool readsAtFixedPlace(const Code& fragment, std::string_view sampler) {
    const Outline outline(fragment);
    const PositionDependence position(fragment, outline, PositionDependence::Through::Anything);
    for (size_t index = 2; index < fragment.tokens.size(); ++index) {
        const bool leadsCall =
            fragment.has(index, sampler) && fragment.has(index - 1, "(") && fragment.has(index + 1, ",");
        if (!leadsCall || fragment.has(index - 2, "textureSize")) continue;
        if (!position.holdsFor({index + 1, outline.partner(index - 1)})) return true;
    }
    return false;
}

}  // namespace raytoy::glsl
