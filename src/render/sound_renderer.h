#pragma once

#include "render/renderer.h"

namespace raytoy::render {

/// A project whose picture is the sound pass of `project`, which must have one.
std::shared_ptr<const Project> soundProjectOf(const Project& project);

/// Draws a sound pass. A sample depends on its number alone, and not on the runs that it is asked for in.
class SoundRenderer {
public:
    /// `pipeline` is built from `soundProjectOf`.
    explicit SoundRenderer(std::shared_ptr<const Pipeline> pipeline) {
        renderer_.setPipeline(std::move(pipeline));
    }

    const std::shared_ptr<const Pipeline>& pipeline() const { return renderer_.pipeline(); }

    /// The samples from `first` on, clamped, with the values, animation and date of `inputs`.
    /// Returns nothing if `budget` stopped it.
    std::optional<std::vector<sound::Sample>> draw(const FrameInputs& inputs, int64_t first, size_t count,
                                                   const SliceBudget& budget = {});

private:
    Renderer renderer_;
};

}  // namespace raytoy::render
