#include "workspace/render_thread.h"

#include <bit>
#include <future>

#include "base/attempt.h"
#include "base/stopwatch.h"
#include "render/diagnosis.h"
#include "render/replay.h"
#include "render/sample_accumulator.h"

namespace raytoy::workspace {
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

RenderThread::RenderThread(StateStore& store, Listener listener)
    : store_(store),
      listener_(std::move(listener)),
      inspector_(store.contexts, [this] { store_.post(listener_.canInspectMore); }) {}

RenderThread::~RenderThread() {
    interrupt(Urgency::StopAll);
    std::promise<void> left;
    thread_.post([&] {
        render::RenderContext::release();
        left.set_value();
    });
    left.get_future().wait();
}

void RenderThread::start(FrameJob job) {
    urgency_ = Urgency::None;
    thread_.post([this, job = std::move(job)] {
        const Diagnostics faults = attempt([&] { run(job); });
        store_.post([this, faults] { listener_.ended(faults); });
    });
}

void RenderThread::run(const FrameJob& job) {
    std::this_thread::sleep_until(job.start);
    if (renderer_.pipeline() != job.pipeline) renderer_.setPipeline(job.pipeline);
    if (job.rewinds) renderer_.rewind();
    if (job.draws && draw(job) != render::Drawn::Exact) return;
    if (job.diagnoses && !diagnose(job)) return;
    if (job.inspection && !inspect(job)) return;
    if (job.samples > 1) refine(job);
}

render::SliceBudget RenderThread::budgetUntil(Urgency urgency, bool reports) {
    return render::SliceBudget::besideWindow(
        [this, urgency, reports, sinceReport = std::make_shared<Stopwatch>()](double done) {
            if (reports && listener_.progressed && sinceReport->seconds() > secondsBetweenReports) {
                sinceReport->restart();
                store_.post([this, done] { listener_.progressed(done); });
            }
            return urgency_ < urgency;
        });
}

render::Drawn RenderThread::draw(const FrameJob& job) {
    const Stopwatch stopwatch;
    // A drag that could stop previews too would never show a picture.
    const render::SliceBudget budget =
        budgetUntil(job.previews || job.replays ? Urgency::StopAll : Urgency::StopExactWork, true);
    if (job.replays && !render::playTo(renderer_, atFrame(job.inputs, 0, 1 / job.inputs.timeDelta),
                                       job.inputs.frame - 1, 1 / job.inputs.timeDelta, budget)) {
        return render::Drawn::Stopped;
    }
    const render::Drawn drawn = renderer_.draw(
        job.inputs,
        {.advance = job.advances || job.replays,
         .previewSeconds = job.previews ? previewSeconds : 0,
         .checksLoops = job.previews || !job.advances || render::isCheckedInPlayback(job.inputs.frame),
         .budget = budget});
    if (drawn == render::Drawn::Stopped) return drawn;
    const Frame frame = {
        .picture = pictures_.ofPass(renderer_, job.shownPass, renderer_.drawnSizeOf(job.shownPass)),
        .inputs = job.inputs,
        .coarse = drawn == render::Drawn::Coarse,
        .seconds = stopwatch.seconds(),
        .passes = describePasses(job.wantsThumbnails)};
    store_.post([this, frame] { listener_.drawn(frame); });
    return drawn;
}

std::vector<PassView> RenderThread::describePasses(bool withThumbnails) {
    const render::Pipeline& pipeline = *renderer_.pipeline();
    std::vector<PassView> views;
    for (const double seconds : renderer_.passSeconds()) {
        const size_t index = views.size();
        const Pass& pass = pipeline.project->passes[index];
        PassView& view = views.emplace_back(
            PassView{.name = pass.name, .milliseconds = {static_cast<float>(seconds * 1000)}});
        if (withThumbnails)
            view.thumbnail = render::viewOf(pictures_.ofPass(
                renderer_, index, render::fitInto(renderer_.sizeOf(index), passThumbnailRoom)));
        for (const Input& input : pass.inputs) {
            if (!pipeline.reads(index, input)) continue;
            view.inputs.push_back({input.uniform, labelOf(input, *pipeline.project)});
            if (withThumbnails)
                view.inputs.back().thumbnail =
                    render::viewOf(pictures_.ofInput(renderer_, index, input, inputThumbnailSize));
        }
    }
    return views;
}

bool RenderThread::diagnose(const FrameJob& job) {
    constexpr Size glance = {32, 18};
    const render::FrameTexture small = pictures_.ofPass(renderer_, renderer_.picturePass(), glance);
    const bool flat = render::isFlat(small->read({0, 0, glance.width, glance.height}, 3, SampleType::Byte));
    const Diagnostics warnings =
        render::diagnose(job.pipeline, job.inputs, flat, budgetUntil(Urgency::StopExactWork));
    if (urgency_ >= Urgency::StopExactWork) return false;
    store_.post([this, warnings] { listener_.diagnosed(warnings); });
    return true;
}

bool RenderThread::inspect(const FrameJob& job) {
    const std::optional<InspectResult> result =
        inspector_.inspect(renderer_, job.shownPass, *job.inspection, budgetUntil(Urgency::StopExactWork));
    if (!result) return false;
    const render::FrameTexture overlay = result->overlay ? pictures_.ofImage(*result->overlay) : nullptr;
    store_.post([this, result, overlay] { listener_.inspected(*result, overlay); });
    return true;
}

void RenderThread::refine(const FrameJob& job) {
    render::SampleAccumulator sum(job.inputs.size, 3, SampleType::Byte);
    render::DrawOptions options = {.advance = false,
                                   .keepHistory = true,
                                   .floatPicture = true,
                                   .budget = budgetUntil(Urgency::StopRefining)};
    for (const Point& jitter : render::samplePattern(job.samples)) {
        options.jitter = jitter;
        if (renderer_.draw(job.inputs, options) == render::Drawn::Stopped) return;
        sum.add(renderer_.read(job.shownPass, 3, SampleType::Float));
        const bool worthShowing =
            sum.count() == job.samples ||
            (sum.count() >= 4 && std::has_single_bit(static_cast<unsigned>(sum.count())));
        if (!worthShowing) continue;
        Image mean = sum.mean();
        mean.flipRows();
        const Frame frame = {
            .picture = pictures_.ofImage(mean), .inputs = job.inputs, .samples = sum.count()};
        store_.post([this, frame] { listener_.drawn(frame); });
    }
}

}  // namespace raytoy::workspace
