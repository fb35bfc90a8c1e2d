#pragma once

#include "model/lesson.h"
#include "render/renderer.h"

namespace raytoy::tutorial {

/// Compares a learner's pictures with those of an exercise's answer. Both are drawn by the same driver, so
/// only the wording of the code can round them differently. Its functions throw an Error if a loop does not
/// end, and return nothing if the budget stops them.
class Judge {
public:
    Judge(const std::shared_ptr<const render::Pipeline>& learner,
          const std::shared_ptr<const render::Pipeline>& answer, render::SliceBudget budget = {});

    /// Tries the controls at rest, each control moved, other views, other times and another shape.
    std::optional<Verdict> verdict(const Exercise& exercise);
    /// The target dimmed, with the pixels that differ in red. Four channels, bottom row first.
    std::optional<Image> difference(const FrameInputs& inputs);

private:
    struct Comparison {
        Image target;
        /// By pixel, top row first.
        std::vector<bool> differs;
    };

    std::optional<Image> draw(render::Renderer& renderer, const FrameInputs& inputs, Point jitter = {});
    std::optional<Comparison> compare(const FrameInputs& inputs);

    render::Renderer learner_;
    render::Renderer answer_;
    render::SliceBudget budget_;
};

}  // namespace raytoy::tutorial
