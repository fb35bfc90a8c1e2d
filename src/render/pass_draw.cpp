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

/// A slice that takes longer than this may contain an endless loop.
constexpr double suspectSeconds = 0.06;

bool isVariant(const PassDraw& draw) {
    return draw.target->shape().format == GL_RGBA32UI;
}

Point scaleOf(const PassDraw& draw, Size passSize) {
    return {static_cast<double>(passSize.width) / draw.viewport.width,
            static_cast<double>(passSize.height) / draw.viewport.height};
}

void addOwnUniforms(PassDraw& draw, Size size, int loopLimit) {
    const Point scale = scaleOf(draw, size);
    const Point jitter = draw.jitter;
    const auto& face = cubeFaces[static_cast<size_t>(draw.face)];
    draw.uniforms.emplace(glsl::viewUniform, Value{scale.x, scale.y, jitter.x, jitter.y - draw.viewport.y});
    draw.uniforms.emplace(glsl::heightUniform, Value{static_cast<double>(size.height)});
    draw.uniforms.emplace(glsl::shiftUniform, Value{-2 * jitter.x / size.width, -2 * jitter.y / size.height});
    draw.uniforms.emplace(glsl::loopLimitUniform,
                          Value{static_cast<double>(loopLimit > 0 ? loopLimit : INT32_MAX)});
    draw.uniforms.emplace(glsl::showStoppedUniform, Value{0});
    draw.uniforms.emplace(quadUniform, quadTransform(draw.quad.range, size));
    draw.uniforms.emplace(cubeFaceUniform, Value(face.begin(), face.end()));
}

/// Sets the GL state for one draw, and restores it however the draw ends.
class DrawState {
public:
    DrawState(const PassDraw& draw, UniformSetter& uniforms)
        : target_(GL_DRAW_FRAMEBUFFER, faceOf(*draw.target, draw.face)), uniforms_(uniforms) {
        glViewport(draw.viewport.x, draw.viewport.y, draw.viewport.width, draw.viewport.height);
        glEnable(GL_SCISSOR_TEST);
    }
    DrawState(const DrawState&) = delete;
    DrawState& operator=(const DrawState&) = delete;
    ~DrawState() {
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

void clearArea(const PassDraw& draw) {
    constexpr std::array<GLuint, 4> wholeZero{};
    constexpr std::array<GLfloat, 4> zero{};
    confineTo(draw.area);
    if (isVariant(draw)) return glClearBufferuiv(GL_COLOR, 0, wholeZero.data());
    glClearBufferfv(GL_COLOR, 0, zero.data());
}

/// Returns how many pixels were written.
size_t drawSlice(const PassDraw& draw, Rect slice) {
    confineTo(slice);
    return RenderContext::current()->drawQuad(draw.quad);
}

void showStoppedPixels(const PassDraw& draw, bool shown) {
    const std::string name(glsl::showStoppedUniform);
    glUniform1i(glGetUniformLocation(draw.built->program->object->id(), name.c_str()), shown ? 1 : 0);
}

/// Maps a rectangle of the render target to the pass's pixels.
Rect areaInPass(const PassDraw& draw, Rect piece, Size passSize) {
    const Point scale = scaleOf(draw, passSize);
    const int row = piece.y - draw.viewport.y;
    const auto left = static_cast<int>(piece.x * scale.x);
    const auto bottom = static_cast<int>(row * scale.y);
    const int right =
        std::min(passSize.width, static_cast<int>(std::ceil((piece.x + piece.width) * scale.x)));
    const int top = std::min(passSize.height, static_cast<int>(std::ceil((row + piece.height) * scale.y)));
    return {left, bottom, right - left, top - bottom};
}

/// Tells pixels that the loop guard stopped from those that the shader discarded, by drawing only the stopped
/// ones. It draws in small pieces, because each of them may run up to the limit again.
void checkLoops(const PassDraw& draw, Rect slice, Size passSize, const SliceBudget& budget) {
    showStoppedPixels(draw, true);
    for (Slicer slicer(slice, budget.sliceSeconds, 0, fewestLoopingPixels); !slicer.finished();) {
        const Rect piece = slicer.next();
        const Stopwatch stopwatch;
        if (drawSlice(draw, piece) > 0) throw LoopLimitExceeded{draw.pass, areaInPass(draw, piece, passSize)};
        slicer.took(stopwatch.seconds());
    }
    showStoppedPixels(draw, false);
}

/// Most shaders write every pixel, so the target is cleared only once the shader has left one unwritten.
std::optional<double> drawSlices(const PassDraw& draw, Size passSize, PassBuffers& known,
                                 const SliceBudget& budget) {
    const bool cleared = draw.clears && (known.leavesUnwritten || isVariant(draw));
    if (cleared) clearArea(draw);

    const bool guarded = draw.built->text.guarded;
    const double expectedSeconds = draw.secondsPerPixel * static_cast<double>(draw.area.size().area());
    Slicer slicer(draw.area, budget.sliceSecondsFor(expectedSeconds), draw.secondsPerPixel,
                  guarded || isVariant(draw) ? fewestLoopingPixels : fewestPlainPixels);
    double seconds = 0;
    while (!slicer.finished()) {
        if (budget.keepGoing && !budget.keepGoing(slicer.done())) return std::nullopt;
        const Rect slice = slicer.next();
        const Stopwatch stopwatch;
        const bool hasUnwritten = drawSlice(draw, slice) != slice.size().area();
        const double elapsed = stopwatch.seconds();
        slicer.took(elapsed);
        seconds += elapsed;

        const bool isNew = !known.discardsByItself || elapsed > suspectSeconds;
        if (hasUnwritten && guarded &&
            draw.checks >= (isNew ? PassDraw::Unwritten::New : PassDraw::Unwritten::All)) {
            checkLoops(draw, slice, passSize, budget);
            known.discardsByItself = true;
        }
        if (hasUnwritten && draw.clears && !cleared) {
            known.leavesUnwritten = true;
            return drawSlices(draw, passSize, known, budget);
        }
    }
    return seconds;
}

}  // namespace

std::optional<double> drawInSlices(PassDraw draw, const Pipeline& pipeline, const FrameInputs& inputs,
                                   AllBuffers& buffers, UniformSetter& uniforms, const SliceBudget& budget) {
    const Size size = passSize(pipeline.project->passes[draw.pass], inputs);
    draw.target->markDrawn();
    draw.quad = pipeline.passes[draw.pass].quad;
    draw.quad.range = pipeline.project->quad.value_or(draw.quad.range);
    addOwnUniforms(draw, size, pipeline.loopLimit);
    uniforms.set(pipeline, draw.pass, *draw.built, inputs, buffers, draw.uniforms);
    const DrawState state(draw, uniforms);
    return drawSlices(draw, size, buffers[draw.pass], budget);
}

}  // namespace raytoy::render
