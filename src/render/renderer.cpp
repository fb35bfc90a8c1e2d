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

Size shrunk(Size size, double factor) {
    return {static_cast<int>(std::ceil(size.width / factor)),
            static_cast<int>(std::ceil(size.height / factor))};
}

/// Finds the buffers that store data and not a picture: those written or read at exact pixels, and the
/// buffers that those read.
std::vector<bool> findDataBuffers(const Project& project) {
    std::vector<bool> isData(project.passes.size());
    for (size_t pass = isData.size(); pass-- > 0;) {
        const glsl::Code& code = project.passes[pass].fragment;
        if (pass + 1 < isData.size() && !isData[pass])
            isData[pass] = project.passes[pass].isSized() || glsl::testsExactPosition(code);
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
    RenderTarget variantTarget;
    /// False after a cancelled draw, which is then repeated from the same previous frame.
    bool frameFinished = true;
    /// The cube face that was drawn last, where a variant looks for an endless loop.
    int faultyFace = frontFace;
    /// For each pass; empty until it is needed.
    std::vector<bool> holdsData;

    const Pass& passAt(size_t pass) const { return pipeline->project->passes[pass]; }
    Size sizeOf(size_t pass) const { return passSize(passAt(pass), inputs); }
    TargetShape shapeAt(size_t pass) const {
        return shapeOf(passAt(pass).format, sizeOf(pass), passAt(pass).cube);
    }
    void useContextOf(size_t pass) const { pipeline->passes[pass].program->context->makeCurrent(); }

    void fitHistory() {
        for (size_t pass = 0; pass < buffers.size(); ++pass) {
            if (!buffers[pass].hasHistory) continue;
            useContextOf(pass);
            buffers[pass].current.reshapeKeeping(shapeAt(pass));
            buffers[pass].previous.reshapeKeeping(shapeAt(pass));
        }
    }

    PassDraw drawInto(size_t pass, RenderTarget& target) const {
        PassDraw draw{pass, &pipeline->passes[pass], &target};
        draw.viewport = draw.area = wholeOf(target.size());
        draw.secondsPerPixel = buffers[pass].secondsPerPixel;
        return draw;
    }

    std::optional<double> drawInSlices(const PassDraw& draw, const SliceBudget& budget) {
        const std::optional<double> seconds =
            render::drawInSlices(draw, *pipeline, inputs, buffers, uniforms, budget);
        if (seconds && draw.built == &pipeline->passes[draw.pass]) {
            buffers[draw.pass].secondsPerPixel = *seconds / static_cast<double>(draw.area.size().area());
        }
        return seconds;
    }

    Drawn drawPass(size_t pass, const DrawOptions& options, const SliceBudget& budget) {
        PassBuffers& own = buffers[pass];
        const bool isPicture = pass == pipeline->project->graph.output;
        if (passAt(pass).sound || (options.historyOnly && !own.feedsHistory)) return Drawn::Exact;
        if (options.keepHistory && own.hasHistory && !isPicture) return Drawn::Exact;
        useContextOf(pass);
        own.showsScratch = false;
        own.bandStart = 0;
        if (options.scale < 1 && own.secondsPerPixel > 0 && isScalable(pass)) {
            const std::optional<double> seconds = drawScaled(pass, 1 / options.scale, budget);
            own.seconds = seconds.value_or(own.seconds);
            return seconds ? Drawn::Scaled : Drawn::Stopped;
        }
        if (options.previewSeconds > 0 && !own.feedsHistory && !needsWholeSize(pass)) {
            const Drawn preview = drawCoarsely(pass, options.previewSeconds, budget);
            if (preview != Drawn::Exact) return preview;
        }
        return drawExactly(pass, options, budget) ? Drawn::Exact : Drawn::Stopped;
    }

    bool isScalable(size_t pass) {
        return !buffers[pass].feedsHistory && !needsWholeSize(pass) && !isData(pass);
    }

private:
    bool needsWholeSize(size_t pass) const { return passAt(pass).cube || !passAt(pass).images.empty(); }

    bool isData(size_t pass) {
        if (pass == pipeline->project->graph.output) return false;
        if (holdsData.empty()) holdsData = findDataBuffers(*pipeline->project);
        return holdsData[pass];
    }

    Point jitterOf(size_t pass, Point jitter) {
        return (jitter.x != 0 || jitter.y != 0) && isData(pass) ? Point{} : jitter;
    }

    bool drawExactly(size_t pass, const DrawOptions& options, const SliceBudget& budget) {
        PassBuffers& own = buffers[pass];
        own.showsScratch = options.keepHistory && own.hasHistory;
        const bool isHistory = own.hasHistory && !own.showsScratch;
        TargetShape shape = shapeAt(pass);
        if (pass == pipeline->project->graph.output && !isHistory) {
            if (options.floatPicture) shape.format = GL_RGBA32F;
            if (options.band && !own.hasHistory && !needsWholeSize(pass)) {
                shape.size.height = options.band->height;
                own.bandStart = options.band->y;
            }
        }
        own.shown().reshape(shape);
        PassDraw draw = drawInto(pass, own.shown());
        draw.viewport = {0, -own.bandStart, sizeOf(pass).width, sizeOf(pass).height};
        draw.clears = !own.hasHistory;
        // What the shader discards keeps its old colour, as it does in the window.
        if (own.showsScratch)
            copyPixels(faceOf(own.current), own.current.size(), faceOf(own.shown()), shape.size);
        if (options.keepHistory || !own.feedsHistory) draw.jitter = jitterOf(pass, options.jitter);

        const size_t faces = shape.cube ? 6 : 1;
        double total = 0;
        for (size_t face = 0; face < faces; ++face) {
            if (shape.cube) faultyFace = draw.face = static_cast<int>(face);
            const std::optional<double> seconds = drawInSlices(draw, budget.part(face, faces));
            if (!seconds) return false;
            total += *seconds;
        }
        faultyFace = frontFace;
        own.seconds = total;
        return true;
    }

    std::optional<double> drawScratch(size_t pass, double factor, const SliceBudget& budget) {
        TargetShape shape = shapeAt(pass);
        shape.size = shrunk(shape.size, factor);
        buffers[pass].scratch.reshape(shape);
        return drawInSlices(drawInto(pass, buffers[pass].scratch), budget);
    }

    /// Draws a preview. Returns Exact, without drawing the pass, if it is fast enough to need no preview.
    Drawn drawCoarsely(size_t pass, double previewSeconds, const SliceBudget& budget) {
        PassBuffers& own = buffers[pass];
        const auto fullSeconds = [&] {
            return own.secondsPerPixel * static_cast<double>(sizeOf(pass).area());
        };
        // Timing a tiny draw measures mostly overhead, so the size grows until one is slow or the estimate is
        // low.
        for (int factor = 48; own.secondsPerPixel == 0; factor /= 3) {
            const std::optional<double> seconds = drawScratch(pass, factor, budget);
            if (!seconds) return Drawn::Stopped;
            if (fullSeconds() > previewSeconds && *seconds < 0.002 && factor > 6) own.secondsPerPixel = 0;
        }
        if (fullSeconds() <= previewSeconds) return Drawn::Exact;
        const double factor = std::ceil(std::sqrt(3 * fullSeconds() / previewSeconds));
        return drawScaled(pass, std::min(factor, 64.0), budget) ? Drawn::Coarse : Drawn::Stopped;
    }

    std::optional<double> drawScaled(size_t pass, double factor, const SliceBudget& budget) {
        PassBuffers& own = buffers[pass];
        const std::optional<double> seconds = drawScratch(pass, factor, budget);
        if (!seconds) return seconds;
        own.showsScratch = pass == pipeline->project->graph.output;
        if (!own.showsScratch) {
            // A buffer is scaled up to full size, because the passes that read it may depend on its size.
            own.current.reshape(shapeAt(pass));
            copyPixels(faceOf(own.scratch), own.scratch.size(), faceOf(own.current), own.current.size());
            own.current.markDrawn();
        }
        return seconds;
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
            // A variant of the same project costs about the same.
            const bool sameCode = parts_->pipeline->project == pipeline->project ||
                                  parts_->pipeline->passes[old].program == pipeline->passes[pass].program;
            if (!sameCode) buffers[pass].forgetProgram();
            break;
        }
        buffers[pass].name = name;
        buffers[pass].hasHistory = pipeline->project->graph.hasHistory[pass];
        buffers[pass].feedsHistory = pipeline->project->graph.feedsHistory[pass];
    }
    parts_->holdsData.clear();
    parts_->buffers = std::move(buffers);
    parts_->pipeline = std::move(pipeline);
}

const std::shared_ptr<const Pipeline>& Renderer::pipeline() const {
    return parts_->pipeline;
}

void Renderer::rewind() {
    for (PassBuffers& buffers : parts_->buffers) {
        buffers.current = buffers.previous = buffers.scratch = {};
        buffers.images.clear();
    }
    parts_->variantTarget = {};
    // A loop rewinds in each round, and would otherwise start its decoders anew.
    Streams streams = std::move(parts_->uniforms.streams);
    parts_->uniforms = {};
    parts_->uniforms.streams = std::move(streams);
    if (!RenderContext::current()) return;
    RenderContext::current()->makeCurrent();
    // Mesa keeps the last render target alive until it draws into another.
    RenderTarget({.size = {1, 1}}).clear();
    glFinish();
}

Drawn Renderer::draw(const FrameInputs& inputs, const DrawOptions& options) try {
    Parts& parts = *parts_;
    checkSize(inputs.size);
    parts.inputs = inputs;
    if (options.advance && !options.keepHistory && parts.frameFinished) {
        for (PassBuffers& buffers : parts.buffers) {
            if (!buffers.hasHistory) continue;
            std::swap(buffers.current, buffers.previous);
            for (ImageTargets& image : buffers.images) std::swap(image.current, image.previous);
        }
    }
    if (!options.keepHistory) parts.frameFinished = false;
    if (!RenderContext::current()) parts.useContextOf(picturePass());
    const auto keepGoing = [&] { return !options.budget.keepGoing || options.budget.keepGoing(0); };
    if (!parts.uniforms.streams.advance(*parts.pipeline, parts.inputs, keepGoing)) return Drawn::Stopped;
    // Keyframes may have changed the size of a pass.
    for (const Pass& pass : parts.pipeline->project->passes) {
        if (pass.isSized()) checkSize(passSize(pass, parts.inputs), pass.fragment.locationOf({}));
    }
    parts.fitHistory();
    Drawn result = Drawn::Exact;
    for (size_t pass = 0; pass < parts.buffers.size(); ++pass) {
        const Drawn drawn = parts.drawPass(pass, options, options.budget.part(pass, parts.buffers.size()));
        if (drawn == Drawn::Stopped) return drawn;
        result = std::min(result, drawn);
    }
    parts.frameFinished = true;
    return result;
} catch (const LoopLimitExceeded& exceeded) {
    throw explainLoopLimit(*this, exceeded, options.budget);
}

const FrameInputs& Renderer::inputs() const {
    return parts_->inputs;
}

Diagnostics Renderer::streamWarnings() const {
    return parts_->uniforms.streams.warnings();
}

std::vector<double> Renderer::passSeconds() const {
    std::vector<double> seconds;
    seconds.reserve(parts_->buffers.size());
    for (const PassBuffers& buffers : parts_->buffers) seconds.push_back(buffers.seconds);
    return seconds;
}

double Renderer::scalableSeconds() const {
    double seconds = 0;
    for (size_t pass = 0; pass < parts_->buffers.size(); ++pass) {
        if (parts_->isScalable(pass))
            seconds += parts_->buffers[pass].secondsPerPixel * static_cast<double>(sizeOf(pass).area());
    }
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
    if (!RenderContext::current()) parts_->useContextOf(pass);
    if (area) area->y -= buffers.bandStart;
    Image image = buffers.shown().read(area.value_or(wholeOf(buffers.shown().size())), channels, type);
    image.flipRows();
    return image;
}

std::optional<FlatColor> Renderer::flatColor() {
    const Size size = drawnSizeOf(picturePass());
    std::optional<FlatColor> flat;
    // Reading rows costs no compile, where a software renderer would need one to scale the picture down.
    constexpr int rows = 9;
    for (int row = 0; row < rows; ++row) {
        const Image line = parts_->buffers[picturePass()].shown().read(
            {0, size.height * (2 * row + 1) / (2 * rows), size.width, 1}, 4, SampleType::Byte);
        for (const uint8_t* pixel = line.at(); pixel < line.at() + line.byteCount(); pixel += 4) {
            if (!flat) flat = FlatColor{{pixel[0], pixel[1], pixel[2], pixel[3]}};
            if (!std::equal(pixel, pixel + 3, flat->color.begin())) return std::nullopt;
            flat->alphaVaries = flat->alphaVaries || pixel[3] != flat->color[3];
        }
    }
    return flat;
}

std::optional<Image> Renderer::drawVariant(const Variant& variant, const SliceBudget& budget) {
    variant.built->program->context->makeCurrent();
    // The pixels keep their positions in the pass, because a moved viewport would round the varyings
    // differently.
    const Rect area = variant.area;
    const Size room = parts_->variantTarget.size();
    parts_->variantTarget.reshape(variantShape(
        {std::max(room.width, area.x + area.width), std::max(room.height, area.y + area.height)}));
    PassDraw draw = parts_->drawInto(variant.pass, parts_->variantTarget);
    draw.built = variant.built;
    draw.face = parts_->faultyFace;
    draw.viewport = wholeOf(sizeOf(variant.pass));
    draw.area = area;
    draw.checksLoops = false;
    draw.uniforms = variant.uniforms;
    if (!parts_->drawInSlices(draw, budget)) return std::nullopt;
    return parts_->variantTarget.read(area, 4, SampleType::Float);
}

void Renderer::warmUp(size_t pass, const BuiltPass* variant) {
    Parts& parts = *parts_;
    const BuiltPass& built = variant ? *variant : parts.pipeline->passes[pass];
    if (parts.passAt(pass).sound) return;
    built.program->context->makeCurrent();
    // llvmpipe compiles for the formats in use, and for whether a texture's sides are powers of two.
    parts.inputs.size = {3, 3};
    for (size_t each = 0; each < parts.buffers.size(); ++each) {
        TargetShape shape = parts.shapeAt(each);
        if (shape.cube) shape.size = {2, 2};
        parts.buffers[each].current.reshapeKeeping(shape);
        if (parts.buffers[each].hasHistory) parts.buffers[each].previous.reshapeKeeping(shape);
    }
    if (variant) parts.variantTarget.reshape(variantShape(parts.inputs.size));
    PassDraw draw = parts.drawInto(pass, variant ? parts.variantTarget : parts.buffers[pass].current);
    draw.built = &built;
    draw.area = {0, 0, 1, 1};
    // Loops are cut to one iteration, because the warm-up's inputs are made up and its result is unused.
    draw.uniforms.emplace(glsl::loopLimitUniform, Value{1});
    draw.checksLoops = false;
    parts.drawInSlices(draw, {});
    parts.buffers[pass].forgetProgram();
}

void Renderer::copyOutput(size_t pass, GLuint texture, Size size) {
    const RenderTarget& surface = parts_->buffers[pass].shown();
    if (surface) copyPixels(faceOf(surface), surface.size(), {texture}, size);
}

void Renderer::copyInput(size_t pass, const Input& input, GLuint texture, Size size) {
    const auto source =
        parts_->uniforms.faceRead(*pipeline(), pass, input, parts_->inputs.keys, parts_->buffers);
    if (source) copyPixels(source->first, source->second, {texture}, size);
}

}  // namespace raytoy::render
