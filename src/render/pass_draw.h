#pragma once

#include "render/slice_budget.h"
#include "render/uniform_setter.h"

namespace raytoy::render {

/// One program's run over one image.
struct PassDraw {
    size_t pass = 0;
    const BuiltPass* built = nullptr;
    RenderTarget* target = nullptr;
    int face = frontFace;
    Quad quad;
    /// Where the whole quad lies in the target: smaller than the pass for a coarse picture, and reaching
    /// past the target for a band.
    Rect viewport;
    /// The target's pixels to draw.
    Rect area;
    Point jitter;
    /// Otherwise pixels that the shader discards keep what they held.
    bool clears = true;
    /// Which gaps to check for stopped loops. New ones are a program's first, and those of a slow slice.
    enum class Unwritten { None, New, All } checks = Unwritten::All;
    /// Zero if unknown.
    double secondsPerPixel = 0;
    std::map<std::string, Value> uniforms;
};

/// Draws in slices. Returns the seconds that the driver took, or nothing if `budget` stopped it. Throws a
/// LoopLimitExceeded.
std::optional<double> drawInSlices(PassDraw draw, const Pipeline& pipeline, const FrameInputs& inputs,
                                   AllBuffers& buffers, UniformSetter& uniforms, const SliceBudget& budget);

}  // namespace raytoy::render
