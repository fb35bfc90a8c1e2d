#pragma once

#include <initializer_list>
#include <set>
#include <unordered_map>

#include "glsl/code.h"

namespace raytoy::dialects {

using Names = std::set<std::string_view>;

/// How a stage uses its variables. It goes by names and ignores scopes, which suits guesses: a function's
/// parameter tends to have the name of what is passed to it.
class Usage {
public:
    explicit Usage(const glsl::Code& code);

    const glsl::Code& code() const { return code_; }
    /// The tokens that name it, less its declarations.
    const std::vector<size_t>& usesOf(std::string_view name) const;
    /// The name, and the variables that are set to a plain copy of it.
    Names withCopies(std::string_view name) const;

    /// The names of the parameters that the variable is passed to whole.
    Names parametersTaking(std::string_view name) const;

    /// The tokens between the semicolons or braces around `index`.
    glsl::Range statementAt(size_t index) const;
    /// The variable at `index` with its swizzle, its indices and any conversion around it: `float(a.x)`.
    glsl::Range operandAt(size_t index) const;
    bool holds(glsl::Range range, const Names& words) const;
    /// The variable that a statement assigns, or the function that it returns from.
    std::string_view targetOf(glsl::Range statement) const;
    /// The arguments between the parenthesis at `open` and its partner.
    std::vector<glsl::Range> argumentsAt(size_t open) const;
    /// The statements that `name` is computed from, directly or not.
    std::vector<glsl::Range> statementsBehind(std::string_view name) const;

    /// Whether some statement has both the name, or a copy of it, and one of these words.
    bool meets(std::string_view name, const Names& words) const;
    /// Whether it stands in a numerator whose denominator has one of `divisors`.
    bool isDividedBy(std::string_view name, const Names& divisors) const;
    /// Whether it follows one of `words` and a minus sign, as in `size.y - mouse.y`.
    bool isSubtractedFrom(std::string_view name, const Names& words) const;
    /// Whether it, or a copy of it, is a whole denominator somewhere.
    bool isDivisor(std::string_view name) const;
    /// Whether it is a whole denominator under `numerator`.
    bool divides(std::string_view name, std::string_view numerator) const;
    bool isAlwaysFactor(std::string_view name) const;
    bool boundsLoop(std::string_view name) const;
    /// Whether it is what a `for` loop adds in each round.
    bool stepsLoop(std::string_view name) const;
    /// The product of the numbers that the operand at `index` is then multiplied and divided by.
    double factorAfter(size_t index, int mostNumbers = 8) const;

private:
    /// The operand that starts at `index`, and the product that ends before it.
    glsl::Range operandFrom(size_t index) const;
    glsl::Range productBefore(size_t index) const;

    const glsl::Code& code_;
    std::vector<size_t> partners_;
    std::unordered_map<std::string_view, std::vector<size_t>> uses_;
    std::vector<glsl::Range> statements_;
    /// The names of the functions, in source order.
    std::vector<size_t> functions_;
};

}  // namespace raytoy::dialects
