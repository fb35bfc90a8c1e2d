#include "render/pass_draw.h"

#include <algorithm>
#include <cmath>

#include "base/stopwatch.h"
#include "gl/driver.h"
#include "glsl/instrument/view.h"
#include "render/fed_values.h"
#include "render/loop_limit.h"
#include "render/quad_fit.h"
#include "render/slicer.h"
#include "render/storage_images.h"

namespace raytoy::render {
namespace {

/// For each face in OpenGL's order: the directions of its x and y, and of its centre.
constexpr std::array<std::array<double, 9>, 6> cubeFaces = {{{0, 0, -1, 0, -1, 0, 1, 0, 0},
                                                             {0, 0, 1, 0, -1, 0, -1, 0, 0},
                                                             {1, 0, 0, 0, 0, 1, 0, 1, 0},
                                                             {1, 0, 0, 0, 0, -1, 0, -1, 0},
                                                             {1, 0, 0, 0, -1, 0, 0, 0, 1},
                                                             {-1, 0, 0, 0, -1, 0, 0, 0, -1}}};

/// The most loop iterations that one draw call could run if every pixel's loop were endless.
constexpr double mostIterationsPerDraw = 1ULL << 32;
constexpr int iterationsGrowth = 4;
/// A GPU's slices are kept short enough to become a hundred times slower without a reset.
constexpr double longestGuardedGpuSlice = 0.02;
/// After a smallest slice this slow, one with more iterations could last the two seconds that Windows allows.
constexpr double slowestPixelSeconds = 0.4;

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
    DrawState(const PassDraw& draw, UniformSetter& uniforms, StorageImages& images)
        : target_(GL_DRAW_FRAMEBUFFER, faceOf(*draw.target, draw.face)),
          uniforms_(uniforms),
          images_(images) {
        images.bind();
        glViewport(draw.viewport.x, draw.viewport.y, draw.viewport.width, draw.viewport.height);
        glEnable(GL_SCISSOR_TEST);
    }
    DrawState(const DrawState&) = delete;
    DrawState& operator=(const DrawState&) = delete;
    ~DrawState() {
        glDisable(GL_SCISSOR_TEST);
        uniforms_.unbind();
        images_.unbind();
    }

private:
    Attachment target_;
    UniformSetter& uniforms_;
    const StorageImages& images_;
};

void confineTo(Rect area) {
    glScissor(area.x, area.y, area.width, area.height);
}

void clearArea(const PassDraw& draw, Rect area) {
    confineTo(area);
    clearAttached(draw.target->shape().scalar);
}

/// Returns how many pixels were written.
size_t drawSlice(const PassDraw& draw, Rect slice) {
    confineTo(slice);
    return RenderContext::current()->drawQuad(draw.quad);
}

/// Runs the work groups whose first pixel lies in the slice. Returns false if there are none.
bool dispatchSlice(const PassDraw& draw, Rect slice, Size passSize) {
    const Size group = draw.built->program->groupSize;
    const auto groupsBefore = [&](int x, int y) {
        return Size{(x + group.width - 1) / group.width, (y + group.height - 1) / group.height};
    };
    const Size first = groupsBefore(slice.x, slice.y);
    const Size end = groupsBefore(slice.x + slice.width, slice.y + slice.height);
    const Size all = groupsBefore(passSize.width, passSize.height);
    if (first.width == end.width || first.height == end.height) return false;
    glUniform4i(
        glGetUniformLocation(draw.built->program->object->id(), std::string(glsl::groupsUniform).c_str()),
        first.width, first.height, all.width, all.height);
    glDispatchCompute(static_cast<GLuint>(end.width - first.width),
                      static_cast<GLuint>(end.height - first.height), 1);
    return true;
}

void setOwnUniform(const PassDraw& draw, std::string_view name, int value) {
    glUniform1i(glGetUniformLocation(draw.built->program->object->id(), std::string(name).c_str()), value);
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

bool risksReset(double seconds) {
    return !gl::driver().isSoftware && seconds > slowestPixelSeconds;
}

bool isSmallest(Rect slice) {
    return static_cast<double>(slice.size().area()) <= 2 * fewestLoopingPixels;
}

class SlicedDraw {
public:
    SlicedDraw(PassDraw draw, const Pipeline& pipeline, const FrameInputs& inputs, AllBuffers& buffers,
               UniformSetter& uniforms, const SliceBudget& budget)
        : draw_(std::move(draw)),
          pipeline_(pipeline),
          inputs_(inputs),
          buffers_(buffers),
          uniforms_(uniforms),
          budget_(budget),
          known_(buffers[draw_.pass]),
          size_(passSize(pipeline.project->passes[draw_.pass], inputs)),
          checks_(draw_.checksLoops && draw_.built->text.guarded),
          images_(draw_, pipeline.project->passes[draw_.pass], size_, buffers) {}

    std::optional<double> run() {
        draw_.target->markDrawn();
        draw_.quad = pipeline_.passes[draw_.pass].quad;
        draw_.quad.range = pipeline_.project->quad.value_or(draw_.quad.range);
        addOwnUniforms(draw_, size_, checks_ ? iterations() : pipeline_.loopLimit);
        start();
        sliceSeconds_ =
            budget_.sliceSecondsFor(draw_.secondsPerPixel * static_cast<double>(draw_.area.size().area()));
        if (draw_.built->text.guarded && !gl::driver().isSoftware)
            sliceSeconds_ = std::min(sliceSeconds_, longestGuardedGpuSlice);
        return images_.areWritten() ? drawWritingImages() : drawArea(draw_.area, draw_.secondsPerPixel, true);
    }

private:
    int iterations() const { return std::min(known_.iterations, pipeline_.loopLimit); }

    void start() {
        state_.reset();
        images_.start();
        bind();
        // Most shaders write every pixel, so the target is cleared only once the shader has left one
        // unwritten.
        const bool drawsOnce = images_.areWritten() && !draw_.built->text.isCompute;
        cleared_ = draw_.clears && (known_.leavesUnwritten || isVariant(draw_) || drawsOnce);
        if (cleared_) clearArea(draw_, draw_.area);
    }

    void bind() {
        uniforms_.set(pipeline_, draw_.pass, *draw_.built, inputs_, buffers_, draw_.uniforms);
        state_.emplace(draw_, uniforms_, images_);
    }

    /// Lets another thread have the context, if the driver has given too few.
    void yieldContext() {
        const std::shared_ptr<RenderContext>& context = draw_.built->program->context;
        if (!context->isWanted()) return;
        state_.reset();
        RenderContext::release();
        context->makeCurrent();
        bind();
    }

    Slicer slicerFor(Rect area, double secondsPerPixel) const {
        const bool mayLoop = draw_.built->text.guarded || isVariant(draw_);
        return {area, sliceSeconds_, secondsPerPixel, mayLoop ? fewestLoopingPixels : fewestPlainPixels};
    }

    /// Nothing if the budget has cancelled the draw.
    std::optional<Rect> nextSlice(Slicer& slicer) {
        if (budget_.keepGoing && !budget_.keepGoing(done_)) return std::nullopt;
        yieldContext();
        if (draw_.built->text.guarded) slicer.limitTo(mostIterationsPerDraw / known_.iterations);
        return slicer.next();
    }

    /// A slice that writes images cannot be drawn twice, so one that needs more iterations starts the pass
    /// anew.
    std::optional<double> drawWritingImages() {
        const bool isCompute = draw_.built->text.isCompute;
        double seconds = 0;
        for (Slicer slicer = slicerFor(draw_.area, draw_.secondsPerPixel); !slicer.finished();) {
            done_ = slicer.done();
            const std::optional<Rect> slice = nextSlice(slicer);
            if (!slice) return std::nullopt;
            const Stopwatch stopwatch;
            if (!isCompute) drawSlice(draw_, *slice);
            if (isCompute && !dispatchSlice(draw_, *slice, size_)) continue;
            const bool stopped = images_.finishSlice() && checks_;
            const double elapsed = stopwatch.seconds();
            slicer.took(elapsed);
            seconds += elapsed;
            if (!stopped) continue;
            // The first slice may include the driver's compile.
            raiseIterations(*slice, isSmallest(*slice) && known_.iterations > fewestIterations ? elapsed : 0);
            start();
            slicer =
                slicerFor(draw_.area, iterationsGrowth * elapsed / static_cast<double>(slice->size().area()));
            seconds = 0;
        }
        state_.reset();
        if (isCompute && !isVariant(draw_)) images_.copyOutput();
        return seconds;
    }

    std::optional<double> drawArea(Rect area, double secondsPerPixel, bool isWhole) {
        Slicer slicer = slicerFor(area, secondsPerPixel);
        double seconds = 0;
        while (!slicer.finished()) {
            if (isWhole) done_ = slicer.done();
            const std::optional<Rect> next = nextSlice(slicer);
            if (!next) return std::nullopt;
            const Rect slice = *next;
            const Stopwatch stopwatch;
            const bool hasUnwritten = drawSlice(draw_, slice) != slice.size().area();
            const double elapsed = stopwatch.seconds();
            if (hasUnwritten && checks_ && hasStoppedPixels(slice)) {
                // The first of the two draws may include the driver's compile.
                const double least = std::min(elapsed, stopwatch.seconds() - elapsed);
                const double slower = iterationsGrowth * elapsed;
                // Only a smallest slice shows whether it is one pixel that is so slow.
                const bool narrowsDown = risksReset(least) && !isSmallest(slice);
                if (!narrowsDown) raiseIterations(slice, least);
                const std::optional<double> again = drawArea(
                    slice, narrowsDown ? 0 : slower / static_cast<double>(slice.size().area()), false);
                if (!again) return std::nullopt;
                slicer.took(std::max(slower, *again));
                seconds += *again;
                continue;
            }
            slicer.took(elapsed);
            if (hasUnwritten && draw_.clears && !cleared_) {
                known_.leavesUnwritten = true;
                clearArea(draw_, slice);
                drawSlice(draw_, slice);
            }
            seconds += stopwatch.seconds();
        }
        return seconds;
    }

    /// Tells pixels that the loop guard stopped from those that the shader discarded, by drawing only the
    /// stopped ones.
    bool hasStoppedPixels(Rect slice) const {
        // A colour mask costs llvmpipe a compile, so it is used only where the old pixels must stay.
        const GLboolean writes = draw_.clears ? GL_TRUE : GL_FALSE;
        glColorMask(writes, writes, writes, writes);
        setOwnUniform(draw_, glsl::showStoppedUniform, 1);
        const bool stopped = drawSlice(draw_, slice) > 0;
        setOwnUniform(draw_, glsl::showStoppedUniform, 0);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        if (stopped && draw_.clears) clearArea(draw_, slice);
        return stopped;
    }

    void raiseIterations(Rect slice, double seconds) {
        if (const int reached = iterations(); reached == pipeline_.loopLimit || risksReset(seconds)) {
            // The next attempt must not start with whole slices of endless loops.
            known_.forgetProgram();
            throw LoopLimitExceeded{draw_.pass, areaInPass(draw_, slice, size_), reached};
        }
        known_.iterations =
            static_cast<int>(std::min<int64_t>(int64_t{known_.iterations} * iterationsGrowth, INT32_MAX));
        draw_.uniforms[std::string(glsl::loopLimitUniform)] = {static_cast<double>(iterations())};
        setOwnUniform(draw_, glsl::loopLimitUniform, iterations());
    }

    PassDraw draw_;
    const Pipeline& pipeline_;
    const FrameInputs& inputs_;
    AllBuffers& buffers_;
    UniformSetter& uniforms_;
    const SliceBudget& budget_;
    PassBuffers& known_;
    const Size size_;
    const bool checks_;
    StorageImages images_;
    bool cleared_ = false;
    double sliceSeconds_ = 0;
    double done_ = 0;
    std::optional<DrawState> state_;
};

}  // namespace

std::optional<double> drawInSlices(PassDraw draw, const Pipeline& pipeline, const FrameInputs& inputs,
                                   AllBuffers& buffers, UniformSetter& uniforms, const SliceBudget& budget) {
    return SlicedDraw(std::move(draw), pipeline, inputs, buffers, uniforms, budget).run();
}

}  // namespace raytoy::render
