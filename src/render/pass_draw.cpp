#include "render/pass_draw.h"

#include <algorithm>
#include <cmath>

#include "base/stopwatch.h"
#include "glsl/instrument/view.h"
#include "render/fed_values.h"
#include "render/loop_limit.h"
#include "render/quad_fit.h"
#include "render/slicer.h"

namespace raytoy::render {
namespace {

/// For each face in OpenGL's order: the directions of its x and y, and of its centre.
constexpr std::array<std::array<double, 9>, 6> cubeFaces = {{{0, 0, -1, 0, -1, 0, 1, 0, 0},
                                                             {0, 0, 1, 0, -1, 0, -1, 0, 0},
                                                             {1, 0, 0, 0, 0, 1, 0, 1, 0},
                                                             {1, 0, 0, 0, 0, -1, 0, -1, 0},
                                                             {1, 0, 0, 0, -1, 0, 0, 0, 1},
                                                             {-1, 0, 0, 0, -1, 0, 0, 0, -1}}};

/// Longer than any slice beside the window should take.
constexpr double suspectSeconds = 0.06;

bool isVariant(const Stroke& stroke) {
    return stroke.target->shape().format == GL_RGBA32UI;
}

Point scaleOf(const Stroke& stroke, Size passSize) {
    return {static_cast<double>(passSize.width) / stroke.viewport.width,
            static_cast<double>(passSize.height) / stroke.viewport.height};
}

void addOwnUniforms(Stroke& stroke, Size size, int loopLimit) {
    const Point scale = scaleOf(stroke, size);
    const Point jitter = stroke.jitter;
    const auto& face = cubeFaces[static_cast<size_t>(stroke.face)];
    stroke.uniforms.emplace(glsl::viewUniform,
                            Value{scale.x, scale.y, jitter.x, jitter.y - stroke.viewport.y});
    stroke.uniforms.emplace(glsl::heightUniform, Value{static_cast<double>(size.height)});
    stroke.uniforms.emplace(glsl::shiftUniform,
                            Value{-2 * jitter.x / size.width, -2 * jitter.y / size.height});
    stroke.uniforms.emplace(glsl::loopLimitUniform,
                            Value{static_cast<double>(loopLimit > 0 ? loopLimit : INT32_MAX)});
    stroke.uniforms.emplace(glsl::showStoppedUniform, Value{0});
    stroke.uniforms.emplace(quadUniform, quadTransform(stroke.quad.range, size));
    stroke.uniforms.emplace(cubeFaceUniform, Value(face.begin(), face.end()));
}

/// The lane's state for one stroke. It is put back however the stroke ends.
class StrokeState {
public:
    StrokeState(const Stroke& stroke, UniformSetter& uniforms)
        : target_(GL_DRAW_FRAMEBUFFER, faceOf(*stroke.target, stroke.face)), uniforms_(uniforms) {
        glViewport(stroke.viewport.x, stroke.viewport.y, stroke.viewport.width, stroke.viewport.height);
        glEnable(GL_SCISSOR_TEST);
    }
    StrokeState(const StrokeState&) = delete;
    StrokeState& operator=(const StrokeState&) = delete;
    ~StrokeState() {
        glDisable(GL_SCISSOR_TEST);
        uniforms_.unbind();
    }

private:
    Attachment target_;
    UniformSetter& uniforms_;
};

void confineTo(Rect area) {
    glScissor(area.x, area.y, area.width, area.height);
}

void clearArea(const Stroke& stroke) {
    constexpr std::array<GLuint, 4> wholeZero{};
    constexpr std::array<GLfloat, 4> zero{};
    confineTo(stroke.area);
    if (isVariant(stroke)) return glClearBufferuiv(GL_COLOR, 0, wholeZero.data());
    glClearBufferfv(GL_COLOR, 0, zero.data());
}

/// Returns how many pixels were written.
size_t drawSlice(const Stroke& stroke, Rect slice) {
    confineTo(slice);
    return Lane::current()->drawQuad(stroke.quad);
}

void showStoppedPixels(const Stroke& stroke, bool shown) {
    const std::string name(glsl::showStoppedUniform);
    glUniform1i(glGetUniformLocation(stroke.built->program->object->id(), name.c_str()), shown ? 1 : 0);
}

/// The pixels of the pass that a piece of the target stands for.
Rect areaInPass(const Stroke& stroke, Rect piece, Size passSize) {
    const Point scale = scaleOf(stroke, passSize);
    const int row = piece.y - stroke.viewport.y;
    const auto left = static_cast<int>(piece.x * scale.x);
    const auto bottom = static_cast<int>(row * scale.y);
    const int right =
        std::min(passSize.width, static_cast<int>(std::ceil((piece.x + piece.width) * scale.x)));
    const int top = std::min(passSize.height, static_cast<int>(std::ceil((row + piece.height) * scale.y)));
    return {left, bottom, right - left, top - bottom};
}

/// Tells the gaps that the guard left in a slice from the shader's own, by drawing the stopped pixels alone.
/// It goes piece by piece, as each of them may run to the limit again.
void checkLoops(const Stroke& stroke, Rect slice, Size passSize, const Pace& pace) {
    showStoppedPixels(stroke, true);
    for (Slicer slicer(slice, pace.sliceSeconds, 0, fewestLoopingPixels); !slicer.finished();) {
        const Rect piece = slicer.next();
        const Stopwatch stopwatch;
        if (drawSlice(stroke, piece) > 0) throw Runaway{stroke.pass, areaInPass(stroke, piece, passSize)};
        slicer.took(stopwatch.seconds());
    }
    showStoppedPixels(stroke, false);
}

/// Most shaders write every pixel, so clearing starts only once one has left a gap.
std::optional<double> paintSlices(const Stroke& stroke, Size passSize, PassBuffers& known, const Pace& pace) {
    const bool cleared = stroke.clears && (known.leavesGaps || isVariant(stroke));
    if (cleared) clearArea(stroke);

    const bool guarded = stroke.built->text.guarded;
    const double expectedSeconds = stroke.secondsPerPixel * static_cast<double>(stroke.area.size().area());
    Slicer slicer(stroke.area, pace.sliceSecondsFor(expectedSeconds), stroke.secondsPerPixel,
                  guarded || isVariant(stroke) ? fewestLoopingPixels : fewestPlainPixels);
    double seconds = 0;
    while (!slicer.finished()) {
        if (pace.keepGoing && !pace.keepGoing(slicer.done())) return std::nullopt;
        const Rect slice = slicer.next();
        const Stopwatch stopwatch;
        const bool hasGaps = drawSlice(stroke, slice) != slice.size().area();
        const double elapsed = stopwatch.seconds();
        slicer.took(elapsed);
        seconds += elapsed;

        const bool isNew = !known.hasGapsOfItsOwn || elapsed > suspectSeconds;
        if (hasGaps && guarded && stroke.checks >= (isNew ? Stroke::Gaps::New : Stroke::Gaps::All)) {
            checkLoops(stroke, slice, passSize, pace);
            known.hasGapsOfItsOwn = true;
        }
        if (hasGaps && stroke.clears && !cleared) {
            known.leavesGaps = true;
            return paintSlices(stroke, passSize, known, pace);
        }
    }
    return seconds;
}

}  // namespace

std::optional<double> paint(Stroke stroke, const Pipeline& pipeline, const FrameInputs& inputs,
                            AllBuffers& buffers, UniformSetter& uniforms, const Pace& pace) {
    const Size size = passSize(pipeline.project->passes[stroke.pass], inputs);
    stroke.target->markDrawn();
    stroke.quad = pipeline.passes[stroke.pass].quad;
    stroke.quad.range = pipeline.project->quad.value_or(stroke.quad.range);
    addOwnUniforms(stroke, size, pipeline.loopLimit);
    uniforms.set(pipeline, stroke.pass, *stroke.built, inputs, buffers, stroke.uniforms);
    const StrokeState state(stroke, uniforms);
    return paintSlices(stroke, size, buffers[stroke.pass], pace);
}

}  // namespace raytoy::render
