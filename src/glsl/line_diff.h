#pragma once

#include <string_view>
#include <vector>

namespace raytoy::glsl {

/// Matches the lines of two texts, ignoring the spaces around each line. Lines count from 1.
class LineDiff {
public:
    LineDiff(std::string_view before, std::string_view after);

    /// Whether this line of `after` is one that `before` lacks.
    bool isNew(int line) const;
    /// Maps a line of `before` to `after`. An edited line maps to the most similar of its replacements, and a
    /// deleted line to the line that follows it.
    int follow(int line) const;

private:
    std::vector<bool> isNew_;
    std::vector<int> destinations_;
};

}  // namespace raytoy::glsl
