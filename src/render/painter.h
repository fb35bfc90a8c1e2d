#pragma once

#include "render/renderer.h"
#include "render/uniform_setter.h"

namespace raytoy::render {

/// One program's run over one image.
struct Stroke {
    size_t pass = 0;
    const BuiltPass* built = nullptr;
    Surface* target = nullptr;
    int face = frontFace;
    /// Where the whole quad lies in the target: smaller than the pass for a coarse picture, and reaching
    /// past the target for a band.
    Rect viewport;
    /// The target's pixels to draw.
    Rect area;
    Point jitter;
    /// Otherwise pixels that the shader discards keep what they held.
    bool clears = true;
    /// Zero if unknown.
    double secondsPerPixel = 0;
    std::map<std::string, Value> uniforms;
};

/// Draws strokes in slices, and looks after each whether the loop guard has stopped a loop.
class Painter {
public:
    /// Returns the seconds that the driver took, or nothing if `pace` stopped it. Throws a Runaway.
    std::optional<double> paint(Stroke stroke, const Pipeline& pipeline, const FrameInputs& inputs,
                                AllBuffers& buffers, const Pace& pace);
    UniformSetter& uniforms() { return uniforms_; }

private:
    std::optional<double> paintSlices(const Stroke& stroke, Size passSize, const Pace& pace);
    void checkLoops(const Stroke& stroke, Rect slice, Size passSize);

    UniformSetter uniforms_;
    /// The loop guard's second output; all zero between strokes.
    Surface stoppedLoops_;
};

}  // namespace raytoy::render
