#pragma once

#include "render/slice_budget.h"
#include "render/uniform_setter.h"

namespace raytoy::render {

/// One program's run over one image.
struct Stroke {
    size_t pass = 0;
    const BuiltPass* built = nullptr;
    Surface* target = nullptr;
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
    enum class Gaps { None, New, All } checks = Gaps::All;
    /// Zero if unknown.
    double secondsPerPixel = 0;
    std::map<std::string, Value> uniforms;
};

/// Draws in slices. Returns the seconds that the driver took, or nothing if `pace` stopped it. Throws a
/// Runaway.
std::optional<double> paint(Stroke stroke, const Pipeline& pipeline, const FrameInputs& inputs,
                            AllBuffers& buffers, UniformSetter& uniforms, const Pace& pace);

}  // namespace raytoy::render
