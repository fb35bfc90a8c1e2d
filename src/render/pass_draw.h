#pragma once

#include "render/slice_budget.h"
#include "render/uniform_setter.h"

namespace raytoy::render {

/// One draw of a program into a render target.
struct PassDraw {
    size_t pass = 0;
    const BuiltPass* built = nullptr;
    RenderTarget* target = nullptr;
    int face = frontFace;
    Quad quad;
    /// The quad's rectangle in the target. It is smaller than the pass for a preview, and extends past the
    /// target for a band.
    Rect viewport;
    /// The target's pixels to draw.
    Rect area;
    Point jitter;
    /// If false, the pixels that the shader discards keep their old contents.
    bool clears = true;
    /// If false, a stopped loop goes unnoticed, and a pixel gets the whole loop limit at once.
    bool checksLoops = true;
    /// Zero if unknown.
    double secondsPerPixel = 0;
    std::map<std::string, Value> uniforms;
};

/// Draws in slices. Returns the seconds that the driver took, or nothing if `budget` cancelled the draw.
/// Throws LoopLimitExceeded if a loop was stopped.
std::optional<double> drawInSlices(PassDraw draw, const Pipeline& pipeline, const FrameInputs& inputs,
                                   AllBuffers& buffers, UniformSetter& uniforms, const SliceBudget& budget);

}  // namespace raytoy::render
