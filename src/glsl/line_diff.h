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
    /// Where a line of `before` is in `after`. For one that was changed, the most alike of the lines that
    /// stand in its place; for one that was deleted, the line that follows.
    int follow(int line) const;

private:
    std::vector<bool> isNew_;
    std::vector<int> destinations_;
};

}  // namespace raytoy::glsl
