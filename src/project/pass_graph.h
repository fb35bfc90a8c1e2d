#pragma once

#include <cstddef>
#include <vector>

namespace raytoy {

struct Pass;

/// How a shader's passes depend on each other. An input counts only if the code passes its sampler to a
/// function, so a channel that is bound and never read makes no feedback.
struct PassGraph {
    PassGraph() = default;
    explicit PassGraph(const std::vector<Pass>& passes);

    /// The pass that is the picture.
    size_t output = 0;
    /// By pass: some pass reads its last frame.
    std::vector<bool> hasHistory;
    /// By pass: it has history, or a pass with history reads it, so it must be drawn exactly in every frame.
    std::vector<bool> feedsHistory;
    bool feedsBack = false;
};

}  // namespace raytoy
