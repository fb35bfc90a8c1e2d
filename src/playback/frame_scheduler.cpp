#include "playback/frame_scheduler.h"

#include <algorithm>

#include "inspect/inspector.h"
#include "render/frame_drawing.h"

namespace raytoy::playback {
namespace {

/// A saved poster is shown smaller than this.
constexpr Size largestRestored = {4096, 4096};

std::vector<PassView> withEarlierTimings(std::vector<PassView> passes, const std::vector<PassView>& before,
                                         bool coarse) {
    constexpr size_t keptTimings = 120;
    for (PassView& pass : passes) {
        const auto old = std::ranges::find(before, pass.name, &PassView::name);
        if (coarse) pass.milliseconds.clear();
        if (old == before.end()) continue;
        const auto first = old->milliseconds.begin() + (old->milliseconds.size() < keptTimings ? 0 : 1);
        pass.milliseconds.insert(pass.milliseconds.begin(), first, old->milliseconds.end());
    }
    return passes;
}

}  // namespace

FrameScheduler::FrameScheduler(StatePart<ViewState> view, ViewChoices& choices)
    : view_(view), choices_(choices) {
    // The last shader's picture stays until this one has its own, so that stepping does not flash.
    view_.edit() = {.shown = view_->shown,
                    .picture = view_->picture,
                    .paused = choices.paused,
                    .fixedStep = choices.fixedStep,
                    .renderScale = choices.renderScale,
                    .pictureShape = choices.pictureShape,
                    .refineSamples = choices.refineSamples,
                    .inspectRequest = {.overlay = choices.overlay}};
}

void FrameScheduler::show(const compile::Build& build) {
    const compile::Build& before = builds_.newest;
    if (!build.pipeline) {
        if (!before.pipeline) view_.edit().picture = {};
        return;
    }
    if (before.pipeline) {
        held_ = false;
        inspect::followWatches(view_.edit().inspectRequest.watches, *before.pipeline->project->sources,
                               *build.pipeline->project->sources);
    } else if (build.loaded->savedView) {
        restore(*build.loaded->savedView);
    }
    // The provisional build of the same numbers may be on screen already, and a preview would blur it.
    const bool samePicture = before.provisional && before.loaded == build.loaded && !builds_.newestFailed;
    builds_.newest = build;
    noteWhetherAnimated();
    view_.edit().feedsBack = build.pipeline->feedsBack();
    if (!samePicture) return redraw(Interrupt::All);
    pending_.exact = true;
    stalled_ = false;
}

void FrameScheduler::restore(const loader::SavedView& saved) {
    const Size size = saved.inputs.size;
    savedSize_ = std::max(size.width, size.height) > largestRestored.width
                     ? render::fitInto(size, largestRestored)
                     : size;
    transport_ = Transport(saved.inputs);
    input_ = {saved.inputs.mouse, saved.inputs.keys};
    date_ = saved.inputs.date;
    shutter_ = saved.shutter;
    savedSpecialized_ = saved.specialized;
    pending_.replay = saved.played && saved.inputs.frame > 0;
    view_.edit().refineSamples = saved.samples;
    pause();
}

void FrameScheduler::setValues(const Values& values) {
    if (std::exchange(values_, values) == values) return;
    const bool averages = frame_.texture && builds_.newest.pipeline->accumulates();
    averages ? apply(command::Rewind{}) : redraw();
}

void FrameScheduler::noteWhetherAnimated() {
    view_.edit().animated = pipeline() && isAnimated(*pipeline());
}

void FrameScheduler::setAnimation(const SharedAnimation& animation) {
    if (animation_ == animation) return;
    const bool changesPicture = animation_->controls != animation->controls;
    animation_ = animation;
    view_.edit().loop = animation->loop;
    transport_.setSpeed(animation->speed);
    noteWhetherAnimated();
    // A screenshot stores the animation of its frame.
    changesPicture ? redraw() : void(pending_.exact = pending_.exact || !isPlaying());
}

void FrameScheduler::setLive(const LiveInputs& live) {
    const bool switches = !live.microphone != !live_.microphone || !live.camera != !live_.camera;
    if (switches || !view_->paused) live_ = live;
    if (!switches) return;
    noteWhetherAnimated();
    redraw();
}

sound::Playhead FrameScheduler::playhead() const {
    sound::Playhead playhead = view_->fixedStep ? sound::Playhead{transport_.time()} : transport_.playhead();
    playhead.loop = view_->loop;
    return playhead;
}

void FrameScheduler::redraw(Interrupt level) {
    pending_.preview = pending_.diagnosis = true;
    builds_.newestFailed = stalled_ = false;
    interrupt(level);
}

void FrameScheduler::apply(const command::SetPaused& command) {
    view_.edit().paused = choices_.paused = command.paused;
    if (command.paused) return;
    held_ = false;
    interrupt(Interrupt::Refining);
}

void FrameScheduler::apply(const command::Rewind& /*command*/) {
    transport_.seek(view_.edit().time = view_->loop ? view_->loop->begin : 0);
    pending_.rewind = true;
    pending_.replay = false;
    redraw(Interrupt::All);
}

void FrameScheduler::apply(const command::Seek& command) {
    if (command.time == 0 && !view_->loop) return apply(command::Rewind{});
    transport_.seek(view_.edit().time = command.time);
    redraw();
}

void FrameScheduler::apply(const command::StepFrame& command) {
    apply(command::SetPaused{true});
    if (view_->feedsBack && command.by == 1) {
        pending_.step = true;
        return;
    }
    constexpr double rate = 60;
    const double time = std::max(0.0, std::round(transport_.time() * rate) + command.by) / rate;
    transport_.seek(view_.edit().time = time);
    // Feedback cannot run backwards, so it is played again from its start.
    pending_.replay = view_->feedsBack;
    redraw(Interrupt::All);
}

void FrameScheduler::apply(const command::SetFixedStep& command) {
    view_.edit().fixedStep = choices_.fixedStep = command.fixed;
}

void FrameScheduler::apply(const command::Resize& command) {
    if (std::exchange(choices_.room, command.size) != command.size && !savedSize_) redraw();
}

void FrameScheduler::apply(const command::SetRenderScale& command) {
    view_.edit().renderScale = choices_.renderScale = command.scale;
    savedSize_.reset();
    redraw();
}

void FrameScheduler::apply(const command::SetPictureShape& command) {
    view_.edit().pictureShape = choices_.pictureShape = command.aspect;
    savedSize_.reset();
    redraw();
}

void FrameScheduler::apply(const command::SetRefinement& command) {
    view_.edit().refineSamples = choices_.refineSamples = command.samples;
    pending_.exact = pending_.refinement = true;
    interrupt(Interrupt::Refining);
}

void FrameScheduler::apply(const command::ShowPass& command) {
    view_.edit().shownPass = command.pass;
    redraw();
}

void FrameScheduler::apply(const command::WantPassThumbnails& command) {
    if (!std::exchange(choices_.wantsThumbnails, command.wanted) && command.wanted) pending_.exact = true;
}

void FrameScheduler::apply(const command::MovePointer& command) {
    // A reopened PNG stays as it was saved until it is played or clicked.
    if (savedSize_ && view_->paused && !command.down) return;
    const Mouse before = input_.mouse;
    input_.movePointer(command.point, command.down);
    const render::Pipeline* pipeline = builds_.newest.pipeline.get();
    if (!pipeline || input_.mouse == before) return;
    if (pipeline->uses(followsPointer) || ((command.down || before.down) && pipeline->uses(followsButton)))
        redraw();
}

void FrameScheduler::apply(const command::PressKey& command) {
    if (input_.pressKey(static_cast<size_t>(command.code), command.down) && !isPlaying()) redraw();
}

void FrameScheduler::apply(const command::Inspect& command) {
    view_.edit().inspectRequest = command.request;
    choices_.overlay = command.request.overlay >= Overlay::Watch ? Overlay::None : command.request.overlay;
    take(ProbeReady{});
}

void FrameScheduler::setVariant(std::shared_ptr<const render::Pipeline> variant) {
    if (variant && !variant_ && showsSavedVariant()) redraw();
    variant_ = std::move(variant);
}

bool FrameScheduler::wantsVariant() const {
    if (showsSavedVariant()) return true;
    constexpr double slowSeconds = 0.004;
    return isPlaying() && frame_.build.pipeline == pipeline() && !builds_.newest.provisional &&
           frame_.seconds > slowSeconds;
}

Size FrameScheduler::pictureSize() const {
    if (savedSize_) return *savedSize_;
    // Any other size would cut the picture.
    if (const std::optional<Size>& fixed = builds_.current().pipeline->project->sizeInText) return *fixed;
    double width = choices_.room.width;
    double height = choices_.room.height;
    if (view_->pictureShape > 0) {
        width = std::min(width, height * view_->pictureShape);
        height = width / view_->pictureShape;
    }
    const auto side = [&](double length) {
        return std::clamp(static_cast<int>(std::lround(length * view_->renderScale)), 1,
                          choices_.largestSide);
    };
    return {side(width), side(height)};
}

std::optional<FrameJob> FrameScheduler::next(double now, const Date& today) {
    const bool canDraw = builds_.newest.pipeline && choices_.room.area() > 0 && !stalled_ && !held_;
    transport_.tick(now, canDraw && !view_->paused);
    if (running_ || !canDraw) return std::nullopt;
    const PassGraph& graph = builds_.current().pipeline->project->graph;
    const bool playing = !view_->paused && isAnimated(*builds_.current().pipeline);
    if (playing && awaitsPresenting_) return std::nullopt;

    FrameJob job{.shownPass = std::min(view_->shownPass.value_or(graph.output), graph.output)};
    if (builds_.current().pipeline->project->passes[job.shownPass].sound) job.shownPass = graph.output;
    // Feedback must not skip a frame that was stopped half-way.
    job.advances = (playing || pending_.step) && !pending_.rewind && frame_.texture &&
                   !(pending_.exact && graph.feedsBack);
    if (job.advances) pending_.step = false;
    // A picture at rest is the one that an export of it gives.
    const bool sharpens = !playing && (frame_.scale < 1 || (frame_.specialized && !showsSavedVariant()));
    job.draws = job.advances || pending_.preview || pending_.exact || frame_.coarse || sharpens;
    const bool canRefine = !playing && job.shownPass == graph.output && render::canSupersample(graph);
    if (canRefine && (job.draws || pending_.refinement)) job.samples = view_->refineSamples;
    const InspectResult& shown = view_->inspectResult;
    const bool inspects =
        view_->inspectRequest.wantsAnything() || shown.pixel || shown.overlay || !shown.watches.empty();
    if (std::exchange(pending_.inspection, false) || job.draws) {
        if (inspects) job.inspection = view_->inspectRequest;
    }
    if (!job.draws && !job.inspection && job.samples == 1) return std::nullopt;

    job.build = builds_.current();
    if ((playing || showsSavedVariant()) && !inspects && variant_ && variant_->general == job.build.pipeline)
        job.variant = variant_;
    if (playing && !inspects && choices_.autoScale && !pending_.fullSize) job.scale = autoScale_.scale();
    job.inputs = frame_.inputs;
    if (job.draws) stepTime(job, today);
    job.rewinds = std::exchange(pending_.rewind, false);
    job.replays = pending_.replay && graph.feedsBack;
    job.previews = std::exchange(pending_.preview, false);
    job.diagnoses = pending_.diagnosis && job.draws;
    job.wantsThumbnails = choices_.wantsThumbnails;
    job.shutter = shutter_;
    pending_.exact = job.draws;
    pending_.refinement = job.samples > 1;
    running_ = job.build.pipeline;
    interrupt_ = Interrupt::None;
    return job;
}

void FrameScheduler::stayInLoop(bool feedsBack) {
    const std::optional<TimeRange>& loop = view_->loop;
    const double time = transport_.time();
    if (!loop || (time >= loop->begin && time < loop->end)) return;
    // Feedback starts each round afresh, as an export of the range from 0 does.
    pending_.rewind = feedsBack && loop->begin == 0;
    const double past = time < loop->begin ? 0 : loop->wrapped(time) - loop->begin;
    feedsBack ? transport_.wrap(loop->begin, past) : transport_.wrap(loop->begin + past, 0);
}

/// Moves the transport as far as the job does, and gives the job its inputs.
void FrameScheduler::stepTime(FrameJob& job, const Date& today) {
    using Stepping = Transport::Stepping;
    const render::Pipeline& pipeline = *job.build.pipeline;
    if (job.advances) {
        job.waitSeconds = transport_.advance(view_->fixedStep || view_->paused     ? Stepping::Fixed
                                             : pipeline.feedsBack()                ? Stepping::OnGrid
                                             : pipeline.analyzesSound(*animation_) ? Stepping::Rounded
                                                                                   : Stepping::Free);
        stayInLoop(pipeline.feedsBack());
    } else if (!view_->paused && !isAnimated(pipeline) && !pending_.rewind) {
        transport_.catchUp();
    }
    if (job.advances || (pending_.rewind && !savedSize_)) date_ = today;
    job.inputs = {.size = pictureSize(),
                  .date = date_,
                  .mouse = input_.mouse,
                  .keys = input_.keys,
                  .values = values_,
                  .animation = animation_,
                  .live = live_};
    transport_.stamp(job.inputs);
}

void FrameScheduler::take(const Frame& frame) {
    frame_ = frame;
    awaitsPresenting_ = true;
    ViewState& view = view_.edit();
    view.picture = render::viewOf(frame.texture);
    view.shown = frame.inputs;
    view.samplesShown = frame.samples;
    if (frame.samples >= view.refineSamples) pending_.refinement = false;
    if (!frame.seconds) return;

    if (!pending_.preview) view.time = frame.inputs.time;
    view.frameDone = 1;
    view.autoScale = frame.scale;
    if (frame.hasFullSize()) pending_.fullSize = false;
    // A preview's time is mostly that of the trials which chose its size.
    const double fixedSeconds =
        frame.coarse ? 0 : *frame.seconds - frame.scalableSeconds * frame.scale * frame.scale;
    autoScale_.observe(std::max(fixedSeconds, 0.0), frame.scalableSeconds);
    view.passes = withEarlierTimings(frame.passes, view.passes, frame.coarse);
    if (view.shownPass >= view.passes.size()) view.shownPass.reset();
    if (!frame.coarse) {
        view.frameSeconds = *frame.seconds;
        builds_.lastGood = frame.build;
        if (frame.build.pipeline == builds_.newest.pipeline) view.drawingDiagnostics = warnings_;
        addUnique(view.drawingDiagnostics, frame.warnings);
    }
    // A still picture is drawn once more without the key press or click that it consumed.
    const bool hadEvent = input_.consume(frame.inputs) && !isPlaying();
    const bool lacksThumbnails =
        choices_.wantsThumbnails && !view.passes.empty() && view.passes.back().thumbnail.id == 0;
    pending_.exact = hadEvent || lacksThumbnails || frame.build.pipeline != builds_.current().pipeline;
    pending_.replay = false;
}

void FrameScheduler::take(const Inspected& inspected) {
    view_.edit().inspectResult = inspected.result;
    view_.edit().overlay = inspected.overlay;
}

void FrameScheduler::take(const Diagnosed& diagnosed) {
    if (running_ != builds_.newest.pipeline) return;
    pending_.diagnosis = pending_.preview;
    if (std::exchange(warnings_, diagnosed.warnings) != diagnosed.warnings)
        view_.edit().drawingDiagnostics = warnings_;
}

void FrameScheduler::take(const ProbeReady& /*event*/) {
    pending_.inspection = true;
    interrupt(Interrupt::Refining);
}

void FrameScheduler::take(const JobEnded& ended) {
    const bool wasNewest = std::exchange(running_, nullptr) == builds_.newest.pipeline;
    if (ended.faults.empty() || (!wasNewest && !builds_.newestFailed)) return;
    view_.edit().frameDone = 1;
    builds_.newestFailed = builds_.lastGood.pipeline && builds_.lastGood.pipeline != builds_.newest.pipeline;
    stalled_ = !pending_.preview && (!builds_.newestFailed || !wasNewest);
    if (wasNewest) view_.edit().drawingDiagnostics = ended.faults;
}

}  // namespace raytoy::playback
