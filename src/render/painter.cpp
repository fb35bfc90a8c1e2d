#include "render/painter.h"

#include <algorithm>
#include <cstring>

#include "base/stopwatch.h"
#include "glsl/view.h"
#include "render/fed_values.h"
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

bool isVariant(const Stroke& stroke) {
    return stroke.target->shape().format == GL_RGBA32UI;
}

bool isGuarded(const Stroke& stroke) {
    return stroke.built->text.guarded && !isVariant(stroke);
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
    stroke.uniforms.emplace(glsl::shiftUniform,
                            Value{-2 * jitter.x / size.width, -2 * jitter.y / size.height});
    stroke.uniforms.emplace(glsl::loopLimitUniform,
                            Value{static_cast<double>(loopLimit > 0 ? loopLimit : INT32_MAX)});
    stroke.uniforms.emplace(cubeFaceUniform, Value(face.begin(), face.end()));
}

/// The lane's state for one stroke. It is put back however the stroke ends.
class StrokeState {
public:
    StrokeState(const Stroke& stroke, const Surface& stoppedLoops, UniformSetter& uniforms)
        : target_(GL_DRAW_FRAMEBUFFER, faceOf(*stroke.target, stroke.face)), uniforms_(uniforms) {
        if (isGuarded(stroke)) {
            constexpr std::array<GLenum, 2> both = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
            flags_.emplace(GL_DRAW_FRAMEBUFFER, faceOf(stoppedLoops), both[1]);
            glDrawBuffers(both.size(), both.data());
        }
        glViewport(stroke.viewport.x, stroke.viewport.y, stroke.viewport.width, stroke.viewport.height);
        glEnable(GL_SCISSOR_TEST);
    }
    StrokeState(const StrokeState&) = delete;
    StrokeState& operator=(const StrokeState&) = delete;
    ~StrokeState() {
        glDisable(GL_SCISSOR_TEST);
        glDrawBuffer(GL_COLOR_ATTACHMENT0);
        uniforms_.unbind();
    }

private:
    Attachment target_;
    std::optional<Attachment> flags_;
    UniformSetter& uniforms_;
};

void clearForStroke(const Stroke& stroke) {
    constexpr std::array<GLuint, 4> wholeZero{};
    constexpr std::array<GLfloat, 4> zero{};
    const Attachment target(GL_DRAW_FRAMEBUFFER, faceOf(*stroke.target, stroke.face));
    if (!isVariant(stroke)) return glClearBufferfv(GL_COLOR, 0, zero.data());
    glEnable(GL_SCISSOR_TEST);
    glScissor(stroke.area.x, stroke.area.y, stroke.area.width, stroke.area.height);
    glClearBufferuiv(GL_COLOR, 0, wholeZero.data());
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace

std::optional<double> Painter::paint(Stroke stroke, const Pipeline& pipeline, const FrameInputs& inputs,
                                     AllBuffers& buffers, const Pace& pace) {
    const Size size = passSize(pipeline.project->passes[stroke.pass], inputs);
    const Size room = stoppedLoops_.size();
    const Size needed = stroke.target->size();
    if (isGuarded(stroke) && (room.width < needed.width || room.height < needed.height)) {
        stoppedLoops_.reshape(
            {{std::max(room.width, needed.width), std::max(room.height, needed.height)}, GL_R8});
        stoppedLoops_.clear();
    }
    if (stroke.clears) clearForStroke(stroke);
    stroke.target->markDrawn();
    addOwnUniforms(stroke, size, pipeline.loopLimit);
    uniforms_.set(pipeline, stroke.pass, *stroke.built, inputs, buffers, stroke.uniforms);
    const StrokeState state(stroke, stoppedLoops_, uniforms_);
    return paintSlices(stroke, size, pace);
}

std::optional<double> Painter::paintSlices(const Stroke& stroke, Size passSize, const Pace& pace) {
    // Without loops a pixel costs no more than its text is long.
    const double leastPixels = stroke.built->text.guarded || isVariant(stroke) ? 256 : 8192;
    Slicer slicer(stroke.area, pace.sliceSeconds, stroke.secondsPerPixel, leastPixels);
    double seconds = 0;
    while (!slicer.finished()) {
        if (pace.keepGoing && !pace.keepGoing(slicer.done())) return std::nullopt;
        const Rect slice = slicer.next();
        const Stopwatch stopwatch;
        glScissor(slice.x, slice.y, slice.width, slice.height);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glFinish();
        const double elapsed = stopwatch.seconds();
        slicer.took(elapsed);
        seconds += elapsed;
        if (isGuarded(stroke)) checkLoops(stroke, slice, passSize);
    }
    return seconds;
}

void Painter::checkLoops(const Stroke& stroke, Rect slice, Size passSize) {
    const Image flags = stoppedLoops_.read(slice, 1, SampleType::Byte);
    const auto* flag = static_cast<const uint8_t*>(std::memchr(flags.at(), 255, flags.byteCount()));
    if (!flag) return;
    stoppedLoops_ = {};
    const auto offset = static_cast<int>(flag - flags.at());
    const int column = slice.x + offset % slice.width;
    const int row = slice.y + offset / slice.width - stroke.viewport.y;
    // The centre of a coarse pixel lies between those of the exact ones, so their neighbours are suspects
    // too.
    const Point scale = scaleOf(stroke, passSize);
    const int margin = stroke.viewport.size() == passSize ? 0 : 1;
    const int left = std::max(0, static_cast<int>((column + 0.5) * scale.x) - margin);
    const int bottom = std::max(0, static_cast<int>((row + 0.5) * scale.y) - margin);
    throw Runaway(stroke.built->text.fragment.wholeFile(), stroke.pass,
                  {left, bottom, std::min(1 + 2 * margin, passSize.width - left),
                   std::min(1 + 2 * margin, passSize.height - bottom)});
}

}  // namespace raytoy::render
