#pragma once

#include "model/commands.h"
#include "playback/auto_scale.h"
#include "playback/frame_job.h"
#include "playback/input_state.h"
#include "playback/transport.h"

namespace raytoy::playback {

/// What the user has chosen for the window, and so outlasts a shader.
struct ViewChoices {
    /// The picture's room in the window; empty while minimised.
    Size room;
    int largestSide = 1;
    bool paused = false;
    bool fixedStep = false;
    bool wantsThumbnails = false;
    bool autoScale = true;
    double renderScale = 1;
    double pictureShape = 0;
    int refineSamples = 1;
    Overlay overlay = Overlay::None;
};

/// Decides which frame of one shader is drawn next, and writes ViewState. It has no thread, makes no GL call
/// and reads no clock: commands and the render thread's events go in, and jobs come out.
class FrameScheduler {
public:
    FrameScheduler(StatePart<ViewState> view, ViewChoices& choices);

    /// A first build that is a saved PNG is shown as it was saved, and paused.
    void show(const compile::Build& build);
    void setValues(const Values& values);
    void setAnimation(const SharedAnimation& animation);
    /// A paused picture keeps what the devices last gave it.
    void setLive(const LiveInputs& live);
    /// Of the sound device, in seconds.
    void setLatency(double seconds) { transport_.setLatency(seconds); }
    /// Where the sound should be. It stands unless the time follows the clock.
    sound::Playhead playhead() const;
    /// Without the user's having asked, so the next shader plays again.
    void pause() { view_.edit().paused = true; }
    /// Draws nothing until the user plays or saves the shader.
    void hold() { held_ = true; }
    /// Makes the next frame one of full size, even in playback.
    void requestFullSize() { pending_.fullSize = true; }
    /// The newest pipeline, and whether it plays slowly enough to be worth specializing.
    const std::shared_ptr<const render::Pipeline>& pipeline() const { return builds_.newest.pipeline; }
    bool wantsVariant() const;
    /// A specialized variant of that pipeline for the present values, or null.
    void setVariant(std::shared_ptr<const render::Pipeline> variant);
    /// Playback draws one frame ahead of the window, and no further.
    void framePresented() { awaitsPresenting_ = false; }

    void apply(const command::SetPaused& command);
    void apply(const command::Rewind& command);
    void apply(const command::Seek& command);
    void apply(const command::StepFrame& command);
    void apply(const command::SetFixedStep& command);
    void apply(const command::Resize& command);
    void apply(const command::SetRenderScale& command);
    void apply(const command::SetPictureShape& command);
    void apply(const command::SetRefinement& command);
    void apply(const command::ShowPass& command);
    void apply(const command::WantPassThumbnails& command);
    void apply(const command::MovePointer& command);
    void apply(const command::PressKey& command);
    void apply(const command::Inspect& command);

    void on(const RenderEvent& event) {
        std::visit([this](const auto& one) { take(one); }, event);
    }

    /// The job to start, if none is running and one is needed. `now` is in seconds from any start.
    std::optional<FrameJob> next(double now, const Date& today);
    /// How much of the running job has become pointless since the last call.
    Interrupt takeInterrupt() { return std::exchange(interrupt_, Interrupt::None); }

    /// What is on screen. Its texture is null while there is none.
    const Frame& frame() const { return frame_; }
    /// Whether the first picture of a new build is being drawn.
    bool awaitsNewBuild() const { return running_ && frame_.build.pipeline != builds_.newest.pipeline; }

private:
    struct ActiveBuild {
        compile::Build newest;
        /// The last one that drew a whole frame, which runs on if the newest cannot.
        compile::Build lastGood;
        bool newestFailed = false;

        const compile::Build& current() const { return newestFailed ? lastGood : newest; }
    };
    /// The work that has been asked for and not yet finished.
    struct PendingWork {
        bool rewind = true;
        bool replay = false;
        /// One step of feedback, though paused.
        bool step = false;
        /// Something changed, so a quick picture comes first.
        bool preview = true;
        bool exact = false;
        bool diagnosis = false;
        bool inspection = false;
        bool refinement = false;
        bool fullSize = false;
    };

    void take(const Frame& frame);
    void take(const Progress& progress) { view_.edit().frameDone = progress.done; }
    void take(const Inspected& inspected);
    void take(const Diagnosed& diagnosed);
    void take(const ProbeReady& /*event*/);
    void take(const JobEnded& ended);

    void restore(const loader::SavedView& saved);
    void redraw(Interrupt level = Interrupt::ExactWork);
    void interrupt(Interrupt level) { interrupt_ = std::max(interrupt_, level); }
    void noteWhetherAnimated();
    bool isAnimated(const render::Pipeline& pipeline) const {
        return pipeline.isAnimated(*animation_, live_);
    }
    Size pictureSize() const;
    bool isPlaying() const { return !view_->paused && view_->animated; }
    bool showsSavedVariant() const { return savedSize_ && savedSpecialized_; }
    void stepTime(FrameJob& job, const Date& today);
    void stayInLoop(bool feedsBack);

    StatePart<ViewState> view_;
    ViewChoices& choices_;
    ActiveBuild builds_;
    PendingWork pending_;
    Transport transport_;
    InputState input_;
    Values values_;
    SharedAnimation animation_ = noAnimation();
    LiveInputs live_;
    Date date_ = FrameInputs{}.date;
    /// The size and the shutter of a reopened PNG.
    std::optional<Size> savedSize_;
    double shutter_ = 0;
    /// That PNG was drawn with a specialized variant, which is used again so that the pixels are the same.
    bool savedSpecialized_ = false;

    /// The pipeline of the running job.
    std::shared_ptr<const render::Pipeline> running_;
    Interrupt interrupt_ = Interrupt::None;
    /// Drawing failed with nothing to fall back on, so it waits for a change that may help.
    bool stalled_ = false;
    bool held_ = false;
    bool awaitsPresenting_ = false;
    std::shared_ptr<const render::Pipeline> variant_;
    AutoScale autoScale_;
    Diagnostics warnings_;
    Frame frame_;
};

}  // namespace raytoy::playback
