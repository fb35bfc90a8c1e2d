#pragma once

#include "model/commands.h"

namespace raytoy::ui {

/// The tutorial's steps, or the shader's siblings, by track.
class StepsTab {
public:
    /// Returns the entries that are in sight, whose thumbnails are wanted.
    std::vector<size_t> draw(const State& state, Commands& commands);

private:
    std::vector<size_t> drawMatches(const State& state, Commands& commands);

    std::string search_;
    /// The entry that was last scrolled into view.
    std::optional<size_t> followed_;
};

}  // namespace raytoy::ui
