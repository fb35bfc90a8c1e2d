#pragma once

#include "dialects/host/feed_guess.h"

namespace raytoy::dialects {

/// A host keeps its scene in arrays of uniforms. This gives their first elements starting values, a row of
/// objects with lights above it, and sets the uniforms that count them. `open` has no feed and no default.
void startArrays(const std::vector<const DeclaredUniform*>& open, const FeedGuesser& guesser, Pass& pass);

}  // namespace raytoy::dialects
