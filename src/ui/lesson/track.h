#pragma once

#include "model/commands.h"

/// The tutorial's tracks, and the learner's place in them.
namespace raytoy::ui {

struct Track {
    std::string_view group;
    std::string_view title;
    std::string_view about;
};

/// A group that is no track is its own title.
Track trackNamed(std::string_view group);
/// The first index and the end of the steps that share a track with this one.
std::pair<size_t, size_t> trackAround(const Listing& steps, size_t index);
std::vector<const Exercise*> exercisesOf(const State& state, const std::string& step);
/// How many of the step's exercises are solved, and how many it has.
std::pair<size_t, size_t> solvedIn(const State& state, const std::string& step);

/// A mark for each step of the open track, which fills as its exercises are solved. A click opens the step.
void drawTrackStrip(const State& state, float width, Commands& commands);

}  // namespace raytoy::ui
