#include "render/renderer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "glsl/analysis/pixel_use.h"
#include "render/fed_values.h"
#include "render/loop_limit.h"
#include "render/pass_draw.h"

namespace raytoy::render {
namespace {

Rect wholeOf(Size size) {
    return {0, 0, size.width, size.height};
}

Size shrunk(Size size, int factor) {
    return {(size.width + factor - 1) / factor, (size.height + factor - 1) / factor};
}

void markWhatFeedsHistory(const Project& project, AllBuffers& buffers) {
    for (size_t pass = 0; pass < buffers.size(); ++pass) {
        buffers[pass].feedsHistory = buffers[pass].hasHistory = project.hasHistory(pass);
    }
    for (size_t pass = buffers.size(); pass-- > 0;) {
        for (const Input& input : project.passes[pass].inputs) {
            const auto* output = std::get_if<PassOutput>(&input.source);
            if (output && buffers[pass].feedsHistory) buffers[output->pass].feedsHistory = true;
        }
    }
}

/// The buffers that hold values and not a picture: those that are written or read at exact places, and
/// what those read.
std::vector<bool> findDataBuffers(const Project& project) {
    std::vector<bool> isData(project.passes.size());
    for (size_t pass = isData.size(); pass-- > 0;) {
        const glsl::Code& code = project.passes[pass].fragment;
        if (pass + 1 < isData.size() && !isData[pass]) isData[pass] = glsl::testsExactPosition(code);
        for (const Input& input : project.passes[pass].inputs) {
            const auto* output = std::get_if<PassOutput>(&input.source);
            if (output && output->pass < pass &&
                (isData[pass] || glsl::readsAtFixedPlace(code, input.uniform)))
                isData[output->pass] = true;
        }
    }
    return isData;
}

}  // namespace

class Renderer::Parts {
public:
    std::shared_ptr<const Pipeline> pipeline;
    AllBuffers buffers;
    FrameInputs inputs;
    UniformSetter uniforms;
    Surface variantTarget;
    /// A stopped frame is drawn again from the same last frame.
    bool frameFinished = true;
    /// The face of a cube that was drawn last, where a variant looks for a runaway loop.
    int faultyFace = frontFace;
    /// For each pass; empty until a sample is jittered.
    std::vector<bool> holdsData;

    const Pass& passAt(size_t pass) const { return pipeline->project->passes[pass]; }
    Size sizeOf(size_t pass) const { return passSize(passAt(pass), inputs); }
    SurfaceShape shapeAt(size_t pass) const {
        return shapeOf(passAt(pass).format, sizeOf(pass), passAt(pass).cube);
    }
    void enterLaneOf(size_t pass) const { pipeline->passes[pass].program->lane->enter(); }

    void fitHistory() {
        for (size_t pass = 0; pass < buffers.size(); ++pass) {
            if (!buffers[pass].hasHistory) continue;
            enterLaneOf(pass);
            buffers[pass].current.reshapeKeeping(shapeAt(pass));
            buffers[pass].previous.reshapeKeeping(shapeAt(pass));
        }
    }

    Stroke strokeOver(size_t pass, Surface& target) const {
        Stroke stroke{pass, &pipeline->passes[pass], &target};
        stroke.viewport = stroke.area = wholeOf(target.size());
        stroke.secondsPerPixel = buffers[pass].secondsPerPixel;
        return stroke;
    }

    std::optional<double> paint(const Stroke& stroke, const Pace& pace) {
        const std::optional<double> seconds =
            render::paint(stroke, *pipeline, inputs, buffers, uniforms, pace);
        if (seconds && stroke.built == &pipeline->passes[stroke.pass]) {
            buffers[stroke.pass].secondsPerPixel = *seconds / static_cast<double>(stroke.area.size().area());
        }
        return seconds;
    }

    Drawn drawPass(size_t pass, const DrawOptions& options, const Pace& pace) {
        PassBuffers& own = buffers[pass];
        const bool isPicture = pass + 1 == buffers.size();
        if (options.historyOnly && !own.feedsHistory) return Drawn::Exact;
        if (options.keepHistory && own.hasHistory && !isPicture) return Drawn::Exact;
        enterLaneOf(pass);
        own.showsAside = false;
        own.bandStart = 0;
        if (options.previewSeconds > 0 && !own.feedsHistory && !passAt(pass).cube) {
            const Drawn preview = drawCoarsely(pass, options.previewSeconds, pace);
            if (preview != Drawn::Exact) return preview;
        }
        return drawExactly(pass, options, pace) ? Drawn::Exact : Drawn::Stopped;
    }

private:
    Point jitterOf(size_t pass, Point jitter) {
        if (jitter.x == 0 && jitter.y == 0) return jitter;
        if (holdsData.empty()) holdsData = findDataBuffers(*pipeline->project);
        return holdsData[pass] ? Point{} : jitter;
    }

    bool drawExactly(size_t pass, const DrawOptions& options, const Pace& pace) {
        PassBuffers& own = buffers[pass];
        own.showsAside = options.keepHistory && own.hasHistory;
        const bool isHistory = own.hasHistory && !own.showsAside;
        SurfaceShape shape = shapeAt(pass);
        if (pass + 1 == buffers.size() && !isHistory) {
            if (options.floatPicture) shape.format = GL_RGBA32F;
            if (options.band && !own.hasHistory) {
                shape.size.height = options.band->height;
                own.bandStart = options.band->y;
            }
        }
        own.shown().reshape(shape);
        Stroke stroke = strokeOver(pass, own.shown());
        stroke.viewport = {0, -own.bandStart, sizeOf(pass).width, sizeOf(pass).height};
        stroke.clears = !isHistory;
        if (!options.checksLoops) stroke.checks = Stroke::Gaps::New;
        if (options.keepHistory || !own.feedsHistory) stroke.jitter = jitterOf(pass, options.jitter);

        const size_t faces = shape.cube ? 6 : 1;
        double total = 0;
        for (size_t face = 0; face < faces; ++face) {
            if (shape.cube) faultyFace = stroke.face = static_cast<int>(face);
            const std::optional<double> seconds = paint(stroke, pace.part(face, faces));
            if (!seconds) return false;
            total += *seconds;
        }
        faultyFace = frontFace;
        own.seconds = total;
        return true;
    }

    std::optional<double> drawAside(size_t pass, int factor, const Pace& pace) {
        SurfaceShape shape = shapeAt(pass);
        shape.size = shrunk(shape.size, factor);
        buffers[pass].aside.reshape(shape);
        return paint(strokeOver(pass, buffers[pass].aside), pace);
    }

    /// Exact means that the pass is quick enough to need no preview, and is yet to be drawn.
    Drawn drawCoarsely(size_t pass, double previewSeconds, const Pace& pace) {
        PassBuffers& own = buffers[pass];
        const auto fullSeconds = [&] {
            return own.secondsPerPixel * static_cast<double>(sizeOf(pass).area());
        };
        // Tiny pictures are mostly overhead, so they grow until one is slow or the estimate is low enough.
        for (int factor = 48; own.secondsPerPixel == 0; factor /= 3) {
            const std::optional<double> seconds = drawAside(pass, factor, pace);
            if (!seconds) return Drawn::Stopped;
            if (fullSeconds() > previewSeconds && *seconds < 0.002 && factor > 6) own.secondsPerPixel = 0;
        }
        if (fullSeconds() <= previewSeconds) return Drawn::Exact;
        const double factor = std::ceil(std::sqrt(3 * fullSeconds() / previewSeconds));
        if (!drawAside(pass, static_cast<int>(std::min(factor, 64.0)), pace)) return Drawn::Stopped;
        own.showsAside = pass + 1 == buffers.size();
        if (!own.showsAside) {
            // Its readers may count on its size.
            own.current.reshape(shapeAt(pass));
            copyPixels(faceOf(own.aside), own.aside.size(), faceOf(own.current), own.current.size());
            own.current.markDrawn();
        }
        return Drawn::Coarse;
    }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}
Renderer::~Renderer() = default;

void Renderer::setPipeline(std::shared_ptr<const Pipeline> pipeline) {
    AllBuffers buffers(pipeline ? pipeline->passes.size() : 0);
    for (size_t pass = 0; pass < buffers.size(); ++pass) {
        const std::string& name = pipeline->project->passes[pass].name;
        for (size_t old = 0; old < parts_->buffers.size(); ++old) {
            if (parts_->buffers[old].name != name) continue;
            buffers[pass] = std::exchange(parts_->buffers[old], {});
            const bool sameProgram = parts_->pipeline->passes[old].program == pipeline->passes[pass].program;
            if (!sameProgram) buffers[pass].forgetProgram();
            break;
        }
        buffers[pass].name = name;
    }
    if (pipeline) markWhatFeedsHistory(*pipeline->project, buffers);
    parts_->holdsData.clear();
    parts_->buffers = std::move(buffers);
    parts_->pipeline = std::move(pipeline);
}

const std::shared_ptr<const Pipeline>& Renderer::pipeline() const {
    return parts_->pipeline;
}

void Renderer::rewind() {
    for (PassBuffers& buffers : parts_->buffers) buffers.current = buffers.previous = buffers.aside = {};
    parts_->variantTarget = {};
    parts_->uniforms = {};
    if (!Lane::current()) return;
    Lane::current()->enter();
    // Mesa holds on to the last target until it draws into another.
    Surface({.size = {1, 1}}).clear();
    glFinish();
}

Drawn Renderer::draw(const FrameInputs& inputs, const DrawOptions& options) try {
    Parts& parts = *parts_;
    checkSize(inputs.size);
    parts.inputs = inputs;
    parts.fitHistory();
    if (options.advance && !options.keepHistory && parts.frameFinished) {
        for (PassBuffers& buffers : parts.buffers) {
            if (buffers.hasHistory) std::swap(buffers.current, buffers.previous);
        }
    }
    if (!options.keepHistory) parts.frameFinished = false;
    Drawn result = Drawn::Exact;
    for (size_t pass = 0; pass < parts.buffers.size(); ++pass) {
        const Drawn drawn = parts.drawPass(pass, options, options.pace.part(pass, parts.buffers.size()));
        if (drawn == Drawn::Stopped) return drawn;
        if (drawn == Drawn::Coarse) result = drawn;
    }
    parts.frameFinished = true;
    return result;
} catch (const Runaway& runaway) {
    throw explainRunaway(*this, runaway, options.pace);
}

const FrameInputs& Renderer::inputs() const {
    return parts_->inputs;
}

std::vector<double> Renderer::passSeconds() const {
    std::vector<double> seconds;
    seconds.reserve(parts_->buffers.size());
    for (const PassBuffers& buffers : parts_->buffers) seconds.push_back(buffers.seconds);
    return seconds;
}

Size Renderer::sizeOf(size_t pass) const {
    return parts_->sizeOf(pass);
}

Size Renderer::drawnSizeOf(size_t pass) const {
    return parts_->buffers[pass].shown().size();
}

Image Renderer::read(size_t pass, int channels, SampleType type, std::optional<Rect> area) {
    PassBuffers& buffers = parts_->buffers[pass];
    if (!Lane::current()) parts_->enterLaneOf(pass);
    if (area) area->y -= buffers.bandStart;
    Image image = buffers.shown().read(area.value_or(wholeOf(buffers.shown().size())), channels, type);
    image.flipRows();
    return image;
}

std::optional<Image> Renderer::drawVariant(const Variant& variant, const Pace& pace) {
    variant.built->program->lane->enter();
    // The pixels lie where they do in the pass, as a moved viewport would round the varyings differently.
    const Rect area = variant.area;
    const Size room = parts_->variantTarget.size();
    parts_->variantTarget.reshape(
        {{std::max(room.width, area.x + area.width), std::max(room.height, area.y + area.height)},
         GL_RGBA32UI});
    Stroke stroke = parts_->strokeOver(variant.pass, parts_->variantTarget);
    stroke.built = variant.built;
    stroke.face = parts_->faultyFace;
    stroke.viewport = wholeOf(sizeOf(variant.pass));
    stroke.area = area;
    stroke.checks = Stroke::Gaps::None;
    stroke.uniforms = variant.uniforms;
    if (!parts_->paint(stroke, pace)) return std::nullopt;
    return parts_->variantTarget.read(area, 4, SampleType::Float);
}

void Renderer::warmUp(size_t pass, const BuiltPass* variant) {
    Parts& parts = *parts_;
    const BuiltPass& built = variant ? *variant : parts.pipeline->passes[pass];
    built.program->lane->enter();
    // llvmpipe compiles for the formats in use, and for whether a texture's sides are powers of two.
    parts.inputs.size = {3, 3};
    for (size_t each = 0; each < parts.buffers.size(); ++each) {
        SurfaceShape shape = parts.shapeAt(each);
        if (shape.cube) shape.size = {2, 2};
        parts.buffers[each].current.reshapeKeeping(shape);
        if (parts.buffers[each].hasHistory) parts.buffers[each].previous.reshapeKeeping(shape);
    }
    if (variant) parts.variantTarget.reshape({parts.inputs.size, GL_RGBA32UI});
    Stroke stroke = parts.strokeOver(pass, variant ? parts.variantTarget : parts.buffers[pass].current);
    stroke.built = &built;
    stroke.area = {0, 0, 1, 1};
    // What the loops do with inputs that are not the frame's means nothing.
    stroke.uniforms.emplace(glsl::loopLimitUniform, Value{1});
    stroke.checks = Stroke::Gaps::None;
    parts.paint(stroke, {});
    parts.buffers[pass].forgetProgram();
}

void Renderer::copyOutput(size_t pass, GLuint texture, Size size) {
    const Surface& surface = parts_->buffers[pass].shown();
    if (surface) copyPixels(faceOf(surface), surface.size(), {texture}, size);
}

void Renderer::copyInput(size_t pass, const Input& input, GLuint texture, Size size) {
    const auto source =
        parts_->uniforms.faceRead(*pipeline(), pass, input, parts_->inputs.keys, parts_->buffers);
    if (source) copyPixels(source->first, source->second, {texture}, size);
}

}  // namespace raytoy::render
