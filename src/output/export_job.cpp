#include "output/export_job.h"

#include <algorithm>

#include "loader/bundle/png_metadata.h"
#include "output/frame_writer.h"
#include "output/output_guard.h"
#include "output/sound_export.h"
#include "render/diagnosis.h"
#include "render/frame_drawing.h"
#include "render/specialization.h"

namespace raytoy::output {
namespace {

/// The frames that have to be written, in order.
std::vector<FrameRange> missingFrames(const ExportRequest& request) {
    const FrameRange all = request.frameRange();
    if (!request.skipExisting) return {all};
    const auto isMissing = [&](int frame) {
        std::error_code ignored;
        const Path path = request.pathOf(frame);
        return !std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_empty(path, ignored);
    };
    if (!hasFrameNumber(request.output)) return std::vector(isMissing(all.begin) ? 1 : 0, all);
    std::vector<FrameRange> missing;
    for (int frame = all.begin; frame < all.end; ++frame) {
        if (!isMissing(frame)) continue;
        if (missing.empty() || missing.back().end != frame) missing.push_back({frame, frame});
        ++missing.back().end;
    }
    return missing;
}

/// A poster is drawn in bands, from the top. Buffers are needed whole, and would be drawn again for each
/// band, so a shader that has any gets a single one.
std::vector<Rect> bandsOf(Size size, const Project& project) {
    constexpr int bandPixels = 1 << 22;
    if (project.picturePassCount() > 1 || project.graph.feedsBack) return {{0, 0, size.width, size.height}};
    // Even, because derivatives are taken within squares of two by two pixels.
    const int rows = bandPixels / size.width / 2 * 2;
    std::vector<Rect> bands;
    for (int y = (size.height - 1) / rows * rows; y >= 0; y -= rows) {
        bands.push_back({0, y, size.width, std::min(rows, size.height - y)});
    }
    return bands;
}

class ExportJob {
public:
    ExportJob(const loader::Loaded& shader, const std::shared_ptr<const render::Pipeline>& pipeline,
              const ExportRequest& request, const render::SliceBudget& budget, std::vector<FrameRange> frames,
              const Path& sound)
        : shader_(shader),
          general_(pipeline),
          project_(*pipeline->project),
          request_(request),
          budget_(budget),
          frames_(std::move(frames)),
          bands_(bandsOf(request.inputs.size, project_)),
          timeline_{request.inputs, request.framesPerSecond},
          writer_(request, request.pathOf(frames_.front().begin), sound, [this] { return report(0); }) {
        const auto context = [&] { return pipeline->passes.back().program->context; };
        renderer_.setPipeline(request.specializes() ? render::specialize(pipeline, request.inputs.values,
                                                                         *request.inputs.animation, context)
                                                    : pipeline);
        // Only the frame that was on screen is replayed with the steps that the window skipped.
        const auto [first, last] = request.frameRange();
        // The same goes for what a microphone and a camera gave.
        if (first != request.inputs.frame || last != first + 1) {
            timeline_.origin.skips.clear();
            timeline_.origin.live = {};
        }
        for (const auto [begin, end] : frames_)
            totalWork_ += (end - begin) * static_cast<double>(request.samples);
        if (project_.graph.feedsBack) totalWork_ += frames_.back().end;
    }

    bool run() {
        for (const auto [begin, end] : frames_) {
            for (int frame = begin; frame < end; ++frame) {
                if (!exportFrame(frame)) return false;
            }
        }
        return writer_.finish();
    }

    Diagnostics diagnose() {
        Diagnostics warnings = renderer_.streamWarnings();
        addUnique(warnings,
                  render::diagnose(general_, inputsAt(frames_.back().end - 1), allFlat_, budgetFor(0)));
        return warnings;
    }

private:
    FrameInputs inputsAt(int frame) const {
        return request_.frames ? timeline_.inputsOfFrame(frame) : request_.inputs;
    }

    bool report(double workInHand) const {
        return !budget_.keepGoing || budget_.keepGoing(std::min((doneWork_ + workInHand) / totalWork_, 1.0));
    }

    /// For the next `work` of the whole, which counts in drawings of the picture.
    render::SliceBudget budgetFor(double work) {
        render::SliceBudget budget = budget_;
        budget.keepGoing = [this, work, before = std::exchange(doneWork_, doneWork_ + work)](double done) {
            return report(before + done * work - doneWork_);
        };
        return budget;
    }

    /// Feedback advances with no jitter or shutter, so that it is the same whichever frames are written.
    bool advanceHistory(int frame) {
        if (!project_.graph.feedsBack) return true;
        const int first = std::exchange(played_, frame + 1);
        const render::SliceBudget budget = budgetFor(played_ - first);
        return request_.frames ? replayHistory(renderer_, timeline_, first, played_, budget)
                               : renderer_.draw(request_.inputs, {.historyOnly = true, .budget = budget}) !=
                                     render::Drawn::Stopped;
    }

    bool exportFrame(int frame) {
        if (!advanceHistory(frame)) return false;
        const FrameInputs inputs = inputsAt(frame);
        std::optional<Image> picture =
            bands_.size() == 1 ? drawBand(inputs, std::nullopt) : drawBands(inputs);
        if (!picture || !report(0)) return false;
        allFlat_ = allFlat_ && render::isFlat(*picture);
        // Encoding a poster needs the memory.
        if (frame + 1 == frames_.back().end) renderer_.rewind();
        std::string record;
        if (request_.includeSource && writer_.takesRecord()) {
            record =
                loader::encodePngMetadata(shader_, {inputs, request_.samples, request_.frames.has_value(),
                                                    request_.shutter, renderer_.pipeline() != general_});
        }
        return writer_.write(request_.pathOf(frame), std::move(*picture), std::move(record));
    }

    std::optional<Image> drawBands(const FrameInputs& inputs) {
        Image picture(inputs.size, writer_.channels(), writer_.sampleType());
        for (const Rect& band : bands_) {
            const std::optional<Image> rows = drawBand(inputs, band);
            if (!rows) return std::nullopt;
            std::copy_n(rows->at(), rows->byteCount(),
                        picture.at(0, inputs.size.height - band.y - band.height));
        }
        return picture;
    }

    std::optional<Image> drawBand(const FrameInputs& inputs, std::optional<Rect> band) {
        const double part = band ? static_cast<double>(band->height) / inputs.size.height : 1;
        return sampleFrame(renderer_, inputs,
                           {request_.samples,
                            request_.shutter / request_.framesPerSecond,
                            writer_.channels(),
                            writer_.sampleType(),
                            band,
                            {},
                            writer_.takesNegatives()},
                           budgetFor(part * request_.samples));
    }

    const loader::Loaded& shader_;
    const std::shared_ptr<const render::Pipeline> general_;
    const Project& project_;
    const ExportRequest& request_;
    const render::SliceBudget& budget_;
    const std::vector<FrameRange> frames_;
    const std::vector<Rect> bands_;
    Timeline timeline_;
    double totalWork_ = 0;
    double doneWork_ = 0;
    /// How many frames the feedback has been through.
    int played_ = 0;
    bool allFlat_ = true;
    FrameWriter writer_;
    render::Renderer renderer_;
};

}  // namespace

bool runExport(const loader::Loaded& shader, const std::shared_ptr<const render::Pipeline>& pipeline,
               const ExportRequest& request, const render::SliceBudget& budget, Diagnostics* warnings) {
    checkRequest(request);
    const int still = request.inputs.frame;
    if (!request.skipExisting)
        refuseToReplaceInputs(request.output, request.frames.value_or(FrameRange{still, still + 1}), shader);
    std::vector<FrameRange> frames = missingFrames(request);
    if (frames.empty()) return true;
    const Project& project = *pipeline->project;
    const FileFormat& format = outputFormatOf(request.output);
    const Path first = request.pathOf(frames.front().begin);
    if (format.kind == MediaKind::Sound) {
        if (!project.soundPass())
            throw Error({toUtf8(shader.path)},
                        "a WAV holds the sound pass, and this shader has no mainSound");
        io::PendingFile file(first);
        if (!writeSound(file, *pipeline, {}, request, budget)) return false;
        file.commit();
        return true;
    }
    // It is never committed, and so goes once the video is written.
    std::optional<io::PendingFile> sound;
    if (project.makesSound() && format.takesSound()) {
        render::SliceBudget before = budget;
        before.keepGoing = [&](double) { return !budget.keepGoing || budget.keepGoing(0); };
        if (!writeSound(sound.emplace(first), *pipeline, project.audibleTracks(), request, before))
            return false;
        sound->close();
    }
    ExportJob job(shader, pipeline, request, budget, std::move(frames),
                  sound ? sound->temporaryPath() : Path());
    if (!job.run()) return false;
    if (warnings) addUnique(*warnings, job.diagnose());
    return true;
}

}  // namespace raytoy::output
