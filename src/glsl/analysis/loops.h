#pragma once

#include "glsl/edits.h"

namespace raytoy::glsl {

/// The loops that the user wrote, in source order.
std::vector<const Statement*> userLoops(const Code& code, const Outline& outline);

/// Runs `statements` at the start of each round, whether or not the body has braces.
void startEachRound(Edits& edits, const Code& code, const Statement& loop, std::string_view statements);

/// The condition of a `for` or `while` loop, if that is an expression which reads a variable from outside
/// the loop's header. No compiler unrolls such a loop by its count.
std::optional<Range> openCondition(const Code& code, const Outline& outline, const Statement& loop);

/// Whether it is a `for` loop that steps a counter of its own towards a bound, and so is sure to end.
bool countsToAnEnd(const Code& code, const Outline& outline, const Statement& loop);

/// How often the body of such a loop runs at most, if its start and its bound are constant.
std::optional<double> mostRounds(const Code& code, const Outline& outline, const Statement& loop);

}  // namespace raytoy::glsl
