#include "playback/render_thread.h"

#include <bit>
#include <thread>

#include "base/stopwatch.h"
#include "render/diagnosis.h"
#include "render/frame_drawing.h"

namespace raytoy::playback {
namespace {

constexpr double previewSeconds = 0.06;
constexpr double secondsBetweenReports = 0.2;
constexpr Size passThumbnailRoom = {224, 126};
constexpr Size inputThumbnailSize = {96, 72};

std::string labelOf(const Input& input, const Project& project) {
    if (const auto* output = std::get_if<PassOutput>(&input.source)) return project.passes[output->pass].name;
    if (const auto* media = std::get_if<Media>(&input.source)) return media->label;
    return std::holds_alternative<Keyboard>(input.source) ? "Keyboard" : "";
}

}  // namespace

/// One job, on the render thread. Each step returns false if it was stopped, or ends the job.
class RenderThread::JobRun {
public:
    JobRun(RenderThread& owner, const FrameJob& job, const Task& task,
           const std::atomic<Interrupt>& interrupt)
        : owner_(owner),
          renderer_(owner.renderer_),
          textures_(owner.textures_),
          job_(job),
          task_(task),
          interrupt_(interrupt) {}
    JobRun(const JobRun&) = delete;
    JobRun& operator=(const JobRun&) = delete;
    /// Another thread may need the context, if the driver has given too few.
    ~JobRun() { render::RenderContext::release(); }

    void run() {
        std::this_thread::sleep_for(std::chrono::duration<double>(job_.waitSeconds));
        const auto& pipeline = job_.variant ? job_.variant : job_.build.pipeline;
        if (renderer_.pipeline() != pipeline) renderer_.setPipeline(pipeline);
        pipeline->passes.back().program->context->makeCurrent();
        if (job_.rewinds || job_.replays) renderer_.rewind();
        if ((job_.draws && !draw()) || (job_.diagnoses && !diagnose()) || (job_.inspection && !inspect()))
            return;
        if (job_.samples > 1) refine();
    }

private:
    void report(RenderEvent event) const {
        task_.deliver([&listener = owner_.listener_, event = std::move(event)] { listener(event); });
    }

    render::SliceBudget budgetUntil(Interrupt level, bool reportsProgress = false) {
        return render::SliceBudget::besideWindow([this, level, reportsProgress](double done) {
            if (reportsProgress && sinceReport_.seconds() > secondsBetweenReports) {
                sinceReport_.restart();
                report(Progress{done});
            }
            return interrupt_ < level && !task_.cancelled();
        });
    }

    bool draw() {
        const Stopwatch stopwatch;
        // A drag that could stop previews too would never show a picture.
        render::SliceBudget budget =
            budgetUntil(job_.previews || job_.replays ? Interrupt::All : Interrupt::ExactWork, true);
        // Scaled frames follow each other with no pause in which the window could draw.
        if (job_.scale < 1) budget.quickSliceSeconds = 0;
        if (job_.replays &&
            !replayHistory(renderer_, Timeline::leadingTo(job_.inputs), 0, job_.inputs.frame, budget))
            return false;
        const render::Drawn drawn =
            renderer_.draw(job_.inputs, {.advance = job_.advances || job_.replays,
                                         .previewSeconds = job_.previews ? previewSeconds : 0,
                                         .scale = job_.scale,
                                         .budget = budget});
        if (drawn == render::Drawn::Stopped) return false;
        report(Frame{
            .texture = textures_.ofPass(renderer_, job_.shownPass, renderer_.drawnSizeOf(job_.shownPass)),
            .build = job_.build,
            .inputs = job_.inputs,
            .coarse = drawn == render::Drawn::Coarse,
            .seconds = stopwatch.seconds(),
            .passes = describePasses(),
            .scale = drawn == render::Drawn::Scaled ? job_.scale : 1,
            .scalableSeconds = renderer_.scalableSeconds(),
            .specialized = job_.variant != nullptr,
            .warnings = renderer_.streamWarnings()});
        return drawn != render::Drawn::Coarse;
    }

    std::vector<PassView> describePasses() {
        const render::Pipeline& pipeline = *job_.build.pipeline;
        std::vector<PassView> views;
        for (const double seconds : renderer_.passSeconds()) {
            const size_t index = views.size();
            const Pass& pass = pipeline.project->passes[index];
            PassView& view = views.emplace_back(
                PassView{.name = pass.name, .milliseconds = {static_cast<float>(seconds * 1000)}});
            view.isSound = pass.sound;
            if (job_.wantsThumbnails && !pass.sound)
                view.thumbnail = viewOf(textures_.ofPass(
                    renderer_, index, render::fitInto(renderer_.sizeOf(index), passThumbnailRoom)));
            for (const Input& input : pass.inputs) {
                if (!pipeline.reads(index, input)) continue;
                view.inputs.push_back({input.uniform, labelOf(input, *pipeline.project)});
                if (job_.wantsThumbnails)
                    view.inputs.back().thumbnail =
                        viewOf(textures_.ofInput(renderer_, index, input, inputThumbnailSize));
            }
        }
        return views;
    }

    bool diagnose() {
        const render::SliceBudget budget = budgetUntil(Interrupt::ExactWork);
        // A test render costs a compile, which delays the next edit, so a plain colour needs a suspect.
        const std::optional<render::FlatColor> color = renderer_.flatColor();
        const bool suspect = color && (color->isBlack() || color->alphaVaries ||
                                       render::mayBeFlat(*job_.build.pipeline, job_.inputs.values));
        Diagnostics warnings = render::diagnose(job_.build.pipeline, job_.inputs, suspect, budget);
        if (!budget.keepGoing(1)) return false;
        report(Diagnosed{std::move(warnings)});
        return true;
    }

    bool inspect() {
        const std::optional<InspectResult> result = owner_.inspector_.inspect(
            renderer_, job_.shownPass, *job_.inspection, budgetUntil(Interrupt::ExactWork));
        if (result)
            report(Inspected{*result,
                             result->overlay ? viewOf(textures_.ofImage(*result->overlay)) : TextureView{}});
        return result.has_value();
    }

    void refine() {
        const auto show = [&](const render::SampleAccumulator& sum) {
            const int count = sum.count();
            if (count < job_.samples && (count < 4 || !std::has_single_bit(static_cast<unsigned>(count))))
                return;
            Image mean = sum.mean();
            mean.flipRows();
            report(Frame{.texture = textures_.ofImage(mean),
                         .build = job_.build,
                         .inputs = job_.inputs,
                         .samples = count,
                         .shutter = job_.shutter,
                         .specialized = job_.variant != nullptr});
        };
        sampleFrame(renderer_, job_.inputs,
                    {.samples = job_.samples,
                     .shutterSeconds = job_.shutter * job_.inputs.timeDelta,
                     .sampled = show},
                    budgetUntil(Interrupt::Refining));
    }

    RenderThread& owner_;
    render::Renderer& renderer_;
    render::FrameTexturePool& textures_;
    const FrameJob& job_;
    const Task& task_;
    const std::atomic<Interrupt>& interrupt_;
    Stopwatch sinceReport_;
};

RenderThread::RenderThread(render::ContextPool& contexts, Executor& main,
                           std::function<void(const RenderEvent&)> listener)
    : listener_(std::move(listener)),
      inspector_(contexts, main, [this] { listener_(ProbeReady{}); }),
      task_(thread_, main) {}

void RenderThread::start(FrameJob job) {
    interrupt_ = std::make_shared<std::atomic<Interrupt>>();
    task_.start([this, job = std::move(job),
                 interrupt = interrupt_](const Task& task) { JobRun(*this, job, task, *interrupt).run(); },
                [this](const Diagnostics& faults) { listener_(JobEnded{faults}); });
}

}  // namespace raytoy::playback
