#pragma once

#include <array>

#include "project/frame_inputs.h"
#include "render/pipeline.h"
#include "render/slice_budget.h"

namespace raytoy::render {

struct DrawOptions {
    /// Starts a new frame: the buffers' contents become their previous frame. If false, the same frame is
    /// drawn again, which leaves feedback unchanged.
    bool advance = true;
    /// Offsets the sample within each pixel, by less than half a pixel. Feedback and data buffers are not
    /// jittered.
    Point jitter;
    /// Leaves the passes with history as they are, for a further sample of the same frame.
    bool keepHistory = false;
    /// Draws the picture in unclamped floats, unless a pass reads it.
    bool floatPicture = false;
    /// Skips the passes that the next frame does not depend on.
    bool historyOnly = false;
    /// Draws just these whole rows of the picture, into a target of their height, to spare memory.
    /// Ignored where a pass reads the picture.
    std::optional<Rect> band;
    /// If above zero, a pass that would take longer than this is drawn as a low-resolution preview.
    double previewSeconds = 0;
    /// Below 1, passes are drawn with that share of their width and height, and scaled up. Their uniforms and
    /// `gl_FragCoord` stay those of the full size. Feedback, data buffers and cubes are left as they are.
    double scale = 1;
    SliceBudget budget;
};

/// Coarse is a preview, and Scaled was drawn with DrawOptions::scale.
enum class Drawn { Stopped, Coarse, Scaled, Exact };

struct FlatColor {
    std::array<uint8_t, 4> color{};
    bool alphaVaries = false;

    bool isBlack() const { return color[0] == 0 && color[1] == 0 && color[2] == 0; }
};

/// A pass drawn by another program, whose output at location 0 is a uvec4.
struct Variant {
    size_t pass = 0;
    const BuiltPass* built = nullptr;
    Rect area;
    /// Values for uniforms of the variant's own.
    std::map<std::string, Value> uniforms;
};

/// Draws frames and owns their buffers. The picture depends on no clock and no window, so the screen, a
/// screenshot and an export get the same pixels. It makes each program's context current as needed.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Buffers keep their contents where the new pipeline has a pass of the same name and format.
    void setPipeline(std::shared_ptr<const Pipeline> pipeline);
    const std::shared_ptr<const Pipeline>& pipeline() const;
    /// Frees the buffers, so that the next frame starts from zero.
    void rewind();

    /// Draws all passes. Throws an Error if a loop does not end, or if the driver refuses the size.
    Drawn draw(const FrameInputs& inputs, const DrawOptions& options = {});
    /// What the last `draw` was given, with its animation applied to the values.
    const FrameInputs& inputs() const;
    /// About the damage that the decoders of its videos have met.
    Diagnostics streamWarnings() const;
    /// How long each pass took when it was last drawn, unless as a preview.
    std::vector<double> passSeconds() const;
    /// An estimate of how long the passes that DrawOptions::scale applies to take at full size.
    double scalableSeconds() const;

    size_t picturePass() const { return pipeline()->project->graph.output; }
    Size sizeOf(size_t pass) const;
    /// Smaller than `sizeOf` if the picture was drawn as a preview.
    Size drawnSizeOf(size_t pass) const;
    /// Reads a pass's output, top row first, with three or four channels; of a cube map, the +Z face. `area`
    /// is in the whole picture's pixels, and defaults to all that was drawn.
    Image read(size_t pass, int channels, SampleType type, std::optional<Rect> area = std::nullopt);

    /// The colour of a few rows of the picture that was just drawn, if they all have the same.
    std::optional<FlatColor> flatColor();

    /// Redraws a pass of the last frame with another program, leaving the buffers unchanged. Returns four
    /// unsigned 32-bit channels (in an image of SampleType::Float), bottom row first and zero where the
    /// shader discarded. Returns nothing if `budget` cancelled the draw.
    std::optional<Image> drawVariant(const Variant& variant, const SliceBudget& budget = {});
    /// Draws one pixel, which makes the driver finish compiling a pass or its variant. Call it on a separate
    /// Renderer, on the thread that built the program.
    void warmUp(size_t pass, const BuiltPass* variant = nullptr);

    /// Scales a pass's output, or one of its inputs, into a texture of four byte channels.
    void copyOutput(size_t pass, GLuint texture, Size size);
    void copyInput(size_t pass, const Input& input, GLuint texture, Size size);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace raytoy::render
