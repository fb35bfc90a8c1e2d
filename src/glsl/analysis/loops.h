#pragma once

#include "glsl/edits.h"

namespace raytoy::glsl {

/// The loops that the user wrote, in source order.
std::vector<const Statement*> userLoops(const Code& code, const Outline& outline);

/// Inserts `statements` at the start of each iteration, whether or not the body has braces.
void startEachRound(Edits& edits, const Code& code, const Statement& loop, std::string_view statements);

/// The condition of a `for` or `while` loop, if it reads a variable from outside the loop's header. No
/// compiler can unroll such a loop, as its count is not constant.
std::optional<Range> openCondition(const Code& code, const Outline& outline, const Statement& loop);

/// Whether `loop` is a `for` loop that steps its own counter towards a bound, and so must end.
bool countsToAnEnd(const Code& code, const Outline& outline, const Statement& loop);

/// The maximum iterations of a loop that `countsToAnEnd`, if its start and its bound are constant.
std::optional<double> mostRounds(const Code& code, const Outline& outline, const Statement& loop);

}  // namespace raytoy::glsl
