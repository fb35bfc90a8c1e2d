#include "playback/sound_pass_player.h"

#include <algorithm>
#include <utility>

#include "base/attempt.h"
#include "compile/build.h"

namespace raytoy::playback {
namespace {

constexpr int64_t blockLength = sound::DrawnSound::blockLength;
/// New code or values take over from the old once this many of their blocks are there.
constexpr size_t blocksToStart = 3;

/// The blocks that the speakers will need, the most urgent first.
std::vector<int64_t> blocksAhead(const sound::Playhead& playhead, double now) {
    constexpr int steps = 80;
    constexpr double stepSeconds = 0.01;
    std::vector<int64_t> blocks;
    for (int step = 0; step < steps; ++step) {
        const int64_t block =
            sound::sampleAt(std::max(0.0, playhead.timeAt(now + step * stepSeconds))) / blockLength;
        for (const int64_t each : {block, block + 1, block + 2}) {
            if (std::ranges::count(blocks, each) == 0) blocks.push_back(each);
        }
    }
    return blocks;
}

bool soundsTheSame(const render::Pipeline& left, const render::Pipeline& right) {
    return left.passes[0].program == right.passes[0].program && left.textures == right.textures &&
           left.passes[0].text.defaults == right.passes[0].text.defaults &&
           left.project->track == right.project->track;
}

/// Only what the pipeline's own controls take, so that the picture's controls do not make the sound start
/// anew.
FrameInputs inputsFor(const render::Pipeline& pipeline, const FrameInputs& all) {
    FrameInputs own = {.time = all.time, .date = all.date};
    Animation animation;
    for (const Control& control : pipeline.controls) {
        if (all.values.contains(control.name)) own.values[control.name] = all.values.at(control.name);
        if (all.animation->moves(control)) animation.controls[control.name] = *all.animation->of(control);
    }
    own.animation = std::make_shared<const Animation>(std::move(animation));
    return own;
}

}  // namespace

/// The drawer thread's side.
class SoundPassPlayer::Drawing {
public:
    explicit Drawing(SoundPassPlayer& owner) : owner_(owner) {}

    /// Returns once playback stands and there is nothing left to draw.
    void run(const Task& task) {
        while (!task.cancelled()) {
            if (isPublished_) adopt(owner_.score());
            const sound::Playhead playhead = owner_.output_.playhead();
            const bool hasDrawn = drawAhead(playhead, task) || drawWaveform(playhead, task);
            render::RenderContext::release();
            if (!hasDrawn && (playhead.speed == 0 || task.cancelled(std::chrono::milliseconds(15)))) return;
        }
    }

private:
    void adopt(Score score) {
        if (score.version == drawn_.version || !score.pipeline) return;
        if (!renderer_ || renderer_->pipeline() != score.pipeline) renderer_.emplace(score.pipeline);
        inputs_ = std::move(score.inputs);
        drawn_ = {score.version};
        isPublished_ = false;
        peaksDone_ = 0;
    }

    std::optional<std::vector<sound::Sample>> draw(int64_t block, int64_t count, const Task& task) {
        return renderer_->draw(inputs_, block * blockLength, static_cast<size_t>(count * blockLength),
                               render::SliceBudget::besideWindow([&](double) { return !task.cancelled(); }));
    }

    bool drawAhead(const sound::Playhead& playhead, const Task& task) {
        const std::vector<int64_t> wanted = blocksAhead(playhead, owner_.output_.now());
        const auto isMissing = [&](int64_t block) { return !drawn_.blocks.contains(block); };
        const auto missing = std::ranges::find_if(wanted, isMissing);
        if (!renderer_ || missing == wanted.end()) return false;
        std::erase_if(drawn_.blocks,
                      [&](const auto& each) { return std::ranges::count(wanted, each.first) == 0; });
        const auto samples = draw(*missing, blocksToStart, task);
        for (int64_t index = 0; samples && index < int64_t{blocksToStart}; ++index) {
            const auto first = samples->begin() + index * blockLength;
            drawn_.blocks[*missing + index] =
                std::make_shared<const std::vector<sound::Sample>>(first, first + blockLength);
        }
        if (task.cancelled()) return false;
        owner_.output_.setDrawn(std::make_shared<const sound::DrawnSound>(drawn_));
        isPublished_ = true;
        return true;
    }

    /// It covers the minutes that the timeline shows. The old waveform stays until the new one is over it.
    bool drawWaveform(const sound::Playhead& playhead, const Task& task) {
        constexpr double longest = 600;
        const double time = std::max(playhead.time, playhead.loop ? playhead.loop->end : 0);
        const int64_t end = sound::sampleAt(std::min(longest, 60 * (std::floor(time / 60) + 1)));
        if (!renderer_ || peaksDone_ * sound::samplesPerPeak >= end) return false;
        const auto samples = draw(peaksDone_ * sound::samplesPerPeak / blockLength, 4, task);
        if (!samples) return false;
        const sound::Peaks more = sound::peaksOf(*samples);
        peaks_.resize(std::max(peaks_.size(), static_cast<size_t>(peaksDone_) + more.size()));
        std::ranges::copy(more, peaks_.begin() + peaksDone_);
        peaksDone_ += std::ssize(more);
        if (sinceReport_.seconds() < 0.2 && peaksDone_ * sound::samplesPerPeak < end) return true;
        sinceReport_.restart();
        task.deliver([&listener = owner_.listener_, peaks = std::make_shared<const sound::Peaks>(peaks_)] {
            listener.waveform(peaks);
        });
        return true;
    }

    SoundPassPlayer& owner_;
    std::optional<render::SoundRenderer> renderer_;
    FrameInputs inputs_;
    sound::DrawnSound drawn_;
    /// While a slider is dragged, each version must be heard before the next takes its place.
    bool isPublished_ = true;
    sound::Peaks peaks_;
    int64_t peaksDone_ = 0;
    Stopwatch sinceReport_;
};

SoundPassPlayer::SoundPassPlayer(SoundOutput& output, render::ContextPool& contexts, Executor& main,
                                 Listener listener)
    : output_(output),
      contexts_(contexts),
      listener_(std::move(listener)),
      compiling_(compiler_, main),
      drawingTask_(drawer_, main) {}

SoundPassPlayer::Score SoundPassPlayer::score() const {
    const std::lock_guard lock(mutex_);
    return score_;
}

void SoundPassPlayer::stop() {
    compiling_.cancel();
    drawingTask_.cancel();
    output_.setDrawn(nullptr);
    project_.reset();
    drawing_.reset();
    isDrawing_ = hasFailed_ = false;
    const std::lock_guard lock(mutex_);
    score_ = {.version = score_.version};
}

void SoundPassPlayer::compile(const std::shared_ptr<const render::Pipeline>& pipeline) {
    const auto build = [this, pipeline, earlier = score_.pipeline](const Task& task) {
        std::shared_ptr<const render::Pipeline> own;
        {
            // The window's programs are busy in their own contexts.
            render::ContextLease lease(contexts_);
            own = render::buildPipeline(
                render::soundProjectOf(*pipeline->project),
                {.loopLimit = pipeline->loopLimit, .earlier = {earlier}, .context = lease.source()});
            if (!own || (earlier && soundsTheSame(*own, *earlier))) return;
            compile::warmUpNewPrograms(own, lease);
        }
        task.deliver([this, own] { setScore(own); });
    };
    compiling_.start(build, [this](const Diagnostics& faults) {
        if (!faults.empty()) listener_.faults(faults);
    });
}

void SoundPassPlayer::setScore(std::shared_ptr<const render::Pipeline> pipeline) {
    FrameInputs own = inputsFor(*pipeline, inputs_);
    if (pipeline == score_.pipeline && own.values == score_.inputs.values &&
        *own.animation == *score_.inputs.animation)
        return;
    hasFailed_ = false;
    listener_.faults({});
    const std::lock_guard lock(mutex_);
    score_ = {std::move(pipeline), std::move(own), score_.version + 1};
}

void SoundPassPlayer::follow(const std::shared_ptr<const render::Pipeline>& pipeline,
                             const FrameInputs& inputs) {
    inputs_ = inputs;
    if (!pipeline || !pipeline->project->soundPass()) {
        if (!project_) return;
        listener_.waveform(nullptr);
        listener_.faults({});
        return stop();
    }
    if (std::exchange(project_, pipeline->project) != pipeline->project) compile(pipeline);
    if (!score_.pipeline) return;
    setScore(score_.pipeline);
    const sound::Playhead playhead = output_.playhead();
    const std::pair state(score_.version, playhead.time);
    if (isDrawing_ || hasFailed_ || (playhead.speed == 0 && state == rested_)) return;
    isDrawing_ = true;
    if (!drawing_) drawing_ = std::make_shared<Drawing>(*this);
    const auto draw = [drawing = drawing_](const Task& task) {
        const Diagnostics faults = attempt([&] { drawing->run(task); });
        render::RenderContext::release();
        if (!faults.empty()) throw Error(faults);
    };
    drawingTask_.start(draw, [this, state](const Diagnostics& faults) {
        isDrawing_ = false;
        rested_ = state;
        if (faults.empty()) return;
        drawing_.reset();
        hasFailed_ = true;
        listener_.faults(faults);
    });
}

}  // namespace raytoy::playback
