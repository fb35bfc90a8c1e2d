#include "workspace/frame_scheduler.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gl/driver.h"
#include "playback/today.h"

namespace raytoy::workspace {
namespace {

using Urgency = RenderThread::Urgency;

/// A saved poster is shown smaller than this.
constexpr Size largestRestored = {4096, 4096};

void keepTimings(std::vector<PassView>& passes, const std::vector<PassView>& before, bool coarse) {
    constexpr size_t keptTimings = 120;
    for (PassView& pass : passes) {
        const auto old = std::ranges::find(before, pass.name, &PassView::name);
        if (coarse) pass.milliseconds.clear();
        if (old == before.end()) continue;
        const auto first = old->milliseconds.begin() + (old->milliseconds.size() < keptTimings ? 0 : 1);
        pass.milliseconds.insert(pass.milliseconds.begin(), first, old->milliseconds.end());
    }
}

}  // namespace

FrameScheduler::FrameScheduler(StateStore& store, std::function<void(const Diagnostics&)> failed)
    : store_(store),
      failed_(std::move(failed)),
      renderThread_(store, {.drawn = [this](const Frame& frame) { takeFrame(frame); },
                            .ended = [this](const Diagnostics& faults) { endJob(faults); },
                            .progressed = [this](double done) { store_.edit().frameDone = done; },
                            .inspected =
                                [this](const InspectResult& result, const render::FrameTexture& overlay) {
                                    takeInspection(result, overlay);
                                },
                            .canInspectMore = [this] { inspectAgain(); },
                            .diagnosed = [this](const Diagnostics& warnings) { takeDiagnosis(warnings); }}) {}

void FrameScheduler::clear() {
    newest_ = proven_ = shown_ = {};
    savedSize_.reset();
    inputs_ = {};
    jobOutdated_ = jobRunning_;
    frame_ = {};
    warnings_.clear();
    apply(command::Rewind{});
    State& state = store_.edit();
    state.passes.clear();
    state.shownPass.reset();
    state.inspectRequest = {.overlay = state.inspectRequest.overlay == Overlay::Watch
                                           ? Overlay::None
                                           : state.inspectRequest.overlay};
    state.inspectResult = {};
    state.overlay = {};
    state.animated = false;
}

void FrameScheduler::restore(const loader::SavedView& view) {
    inputs_ = view.inputs;
    transport_ = playback::Transport(view.inputs);
    const Size size = view.inputs.size;
    savedSize_ = std::max(size.width, size.height) > largestRestored.width
                     ? render::fitInto(size, largestRestored)
                     : size;
    replays_ = view.played && view.inputs.frame > 0;
    State& state = store_.edit();
    state.paused = true;
    state.refineSamples = view.samples;
}

void FrameScheduler::show(const Build& build) {
    const bool samePicture = newest_.provisional && newest_.loaded == build.loaded && !newestFailed_;
    if (!newest_.pipeline) transport_.resume();
    newest_ = build;
    sinceNewest_.restart();
    newestFailed_ = stalled_ = false;
    if (samePicture) {
        // No preview: the exact picture of the same numbers may be on screen already.
        unfinished_ = true;
        return;
    }
    changed_ = true;
    renderThread_.interrupt(Urgency::StopAll);
}

void FrameScheduler::redraw() {
    changed_ = true;
    newestFailed_ = stalled_ = false;
    renderThread_.interrupt(Urgency::StopExactWork);
}

void FrameScheduler::inspectAgain() {
    inspects_ = true;
    renderThread_.interrupt(Urgency::StopRefining);
}

void FrameScheduler::apply(const command::SetPaused& command) {
    store_.edit().paused = command.paused;
    transport_.resume();
    if (!command.paused) renderThread_.interrupt(Urgency::StopRefining);
}

void FrameScheduler::apply(const command::Rewind& /*command*/) {
    transport_ = playback::Transport();
    rewinds_ = true;
    replays_ = false;
    store_.edit().time = 0;
    redraw();
    renderThread_.interrupt(Urgency::StopAll);
}

void FrameScheduler::apply(const command::Seek& command) {
    if (command.time == 0) return apply(command::Rewind{});
    transport_.seek(command.time);
    store_.edit().time = command.time;
    redraw();
}

void FrameScheduler::apply(const command::Resize& command) {
    if (room_.area() == 0) transport_.resume();
    if (std::exchange(room_, command.size) != command.size && !savedSize_) redraw();
}

void FrameScheduler::apply(const command::SetRenderScale& command) {
    store_.edit().renderScale = command.scale;
    savedSize_.reset();
    redraw();
}

void FrameScheduler::apply(const command::SetRefinement& command) {
    store_.edit().refineSamples = command.samples;
    // A frame that is being drawn will count as finished, but not as refined.
    unfinished_ = refines_ = true;
    renderThread_.interrupt(Urgency::StopRefining);
}

void FrameScheduler::apply(const command::ShowPass& command) {
    store_.edit().shownPass = command.pass;
    redraw();
}

void FrameScheduler::apply(const command::WantPassThumbnails& command) {
    if (!std::exchange(wantsThumbnails_, command.wanted) && command.wanted) unfinished_ = true;
}

void FrameScheduler::apply(const command::MovePointer& command) {
    const Mouse before = inputs_.mouse;
    Mouse& mouse = inputs_.mouse;
    // A restored picture stays as it was saved until it is played or clicked.
    if (savedSize_ && store_.state().paused && !command.down) return;
    mouse.pointer = command.point;
    if (command.down) mouse.dragged = {std::floor(command.point.x), std::floor(command.point.y)};
    if (command.down && !before.down) {
        mouse.pressed = mouse.dragged;
        mouse.clicked = true;
    }
    mouse.down = command.down;
    if (!newest_.pipeline || mouse == before) return;
    const bool follows = newest_.pipeline->uses(followsPointer);
    if (follows || ((mouse.down || before.down) && newest_.pipeline->uses(followsButton))) redraw();
}

void FrameScheduler::apply(const command::PressKey& command) {
    Keys& keys = inputs_.keys;
    const auto code = static_cast<size_t>(command.code);
    if (code >= keys.held.size() || keys.held[code] == command.down) return;
    keys.held[code] = command.down;
    (command.down ? keys.pressed : keys.released).set(code);
    if (command.down) keys.toggled.flip(code);
    if (!isPlaying()) redraw();
}

void FrameScheduler::apply(const command::Inspect& command) {
    store_.edit().inspectRequest = command.request;
    inspectAgain();
}

Size FrameScheduler::pictureSize() const {
    if (savedSize_) return *savedSize_;
    const auto side = [&](int length) {
        return std::clamp(static_cast<int>(std::lround(length * store_.state().renderScale)), 1,
                          gl::driver().largestSide);
    };
    return {side(room_.width), side(room_.height)};
}

bool FrameScheduler::isPlaying() const {
    return !store_.state().paused && store_.state().animated;
}

bool FrameScheduler::expectsPicture() const {
    return jobRunning_ && shown_.pipeline != newest_.pipeline && sinceNewest_.seconds() < 0.1;
}

void FrameScheduler::pump() {
    if (jobRunning_ || stalled_ || !newest_.pipeline || room_.area() == 0) return;
    drawing_ = newestFailed_ ? proven_ : newest_;
    std::optional<FrameJob> job = nextJob();
    if (!job) return;
    jobRunning_ = true;
    renderThread_.start(std::move(*job));
}

std::optional<FrameJob> FrameScheduler::nextJob() {
    const State& state = store_.state();
    const render::Pipeline& pipeline = *drawing_.pipeline;
    const bool playing = !state.paused && pipeline.isAnimated();
    if (playing && awaitsPresenting_) return std::nullopt;
    if (pipeline.accumulates() && frame_.picture && inputs_.values != state.values) apply(command::Rewind{});
    const size_t picture = pipeline.passes.size() - 1;
    FrameJob job{.pipeline = drawing_.pipeline,
                 .shownPass = std::min(state.shownPass.value_or(picture), picture)};
    // Feedback must not skip a frame that was stopped half-way.
    job.advances = playing && !rewinds_ && frame_.picture && !(unfinished_ && pipeline.feedsBack());
    job.draws = job.advances || changed_ || unfinished_;
    const bool canRefine = !playing && job.shownPass == picture && !pipeline.project->hasHistory(picture);
    if (canRefine && (job.draws || refines_)) job.samples = state.refineSamples;
    const bool hasResult =
        state.inspectResult.pixel || state.inspectResult.overlay || !state.inspectResult.watches.empty();
    if ((job.draws || inspects_) && (state.inspectRequest.wantsAnything() || hasResult))
        job.inspection = state.inspectRequest;
    inspects_ = false;
    if (!job.draws && !job.inspection && job.samples == 1) return std::nullopt;

    if (job.advances) job.start = transport_.advance(pipeline.feedsBack());
    if (job.draws && !state.paused && !playing && !rewinds_) transport_.catchUp();
    if (job.advances || (rewinds_ && !savedSize_)) inputs_.date = playback::today();
    transport_.stamp(inputs_);
    inputs_.size = pictureSize();
    inputs_.values = state.values;
    job.inputs = job.draws ? inputs_ : frame_.inputs;
    job.rewinds = std::exchange(rewinds_, false);
    job.replays = replays_ && pipeline.feedsBack();
    diagnoses_ = diagnoses_ || changed_;
    job.diagnoses = diagnoses_ && job.draws;
    job.previews = std::exchange(changed_, false);
    job.wantsThumbnails = wantsThumbnails_;
    unfinished_ = job.draws;
    refines_ = job.samples > 1;
    return job;
}

void FrameScheduler::takeFrame(const Frame& frame) {
    if (jobOutdated_) return;
    retired_ = std::exchange(frame_, frame).picture;
    shown_ = drawing_;
    awaitsPresenting_ = true;
    State& state = store_.edit();
    state.picture = render::viewOf(frame.picture);
    state.shown = frame.inputs;
    state.samplesShown = frame.samples;
    if (frame.samples >= state.refineSamples) refines_ = false;
    if (!frame.seconds) return;

    replays_ = false;
    state.animated = drawing_.pipeline->isAnimated();
    // A frame that feeds back is drawn exactly as far as the next one needs it, even in a preview.
    unfinished_ =
        (frame.coarse && !isPlaying()) || drawing_.pipeline != (newestFailed_ ? proven_ : newest_).pipeline;
    if (!changed_) state.time = frame.inputs.time;
    state.frameDone = 1;
    if (!frame.coarse) state.frameSeconds = *frame.seconds;
    std::vector<PassView> passes = frame.passes;
    keepTimings(passes, state.passes, frame.coarse);
    state.passes = std::move(passes);
    if (state.shownPass >= state.passes.size()) state.shownPass.reset();
    if (wantsThumbnails_ && state.passes.front().thumbnail.id == 0) unfinished_ = true;
    if (!frame.coarse) proven_ = drawing_;
    if (!frame.coarse && drawing_.pipeline == newest_.pipeline) failed_(warnings_);

    // What lasts for one frame has had it.
    const Keys& seen = frame.inputs.keys;
    if (!isPlaying() && (seen.pressed.any() || seen.released.any() || frame.inputs.mouse.clicked))
        unfinished_ = true;
    inputs_.keys.pressed &= ~seen.pressed;
    inputs_.keys.released &= ~seen.released;
    if (frame.inputs.mouse.clicked) inputs_.mouse.clicked = false;
}

void FrameScheduler::takeInspection(const InspectResult& result, const render::FrameTexture& overlay) {
    if (jobOutdated_) return;
    State& state = store_.edit();
    state.inspectResult = result;
    state.overlay = render::viewOf(overlay);
}

void FrameScheduler::takeDiagnosis(const Diagnostics& warnings) {
    if (jobOutdated_ || drawing_.pipeline != newest_.pipeline) return;
    diagnoses_ = false;
    failed_(warnings_ = warnings);
}

void FrameScheduler::endJob(const Diagnostics& faults) {
    jobRunning_ = false;
    if (std::exchange(jobOutdated_, false) || faults.empty()) return;
    const bool wasNewest = drawing_.pipeline == newest_.pipeline;
    if (!wasNewest && !newestFailed_) return;
    store_.edit().frameDone = 1;
    newestFailed_ = proven_.pipeline && proven_.pipeline != newest_.pipeline;
    // With nothing to fall back on, it waits for a change that may help.
    stalled_ = !changed_ && (!newestFailed_ || !wasNewest);
    if (wasNewest) failed_(faults);
}

}  // namespace raytoy::workspace
