#pragma once

#include "model/commands.h"
#include "playback/transport.h"
#include "workspace/render_thread.h"
#include "workspace/shader_reloader.h"

namespace raytoy::workspace {

/// Decides which frame is drawn next, and keeps the picture's part of the state up to date.
class FrameScheduler {
public:
    /// `failed` gets what stopped a drawing, and then nothing once the newest build draws again.
    FrameScheduler(StateStore& store, std::function<void(const Diagnostics&)> failed);

    /// Forgets the shader, and starts time again.
    void clear();
    /// Shows what a PNG recorded, paused.
    void restore(const loader::SavedView& view);
    void show(const Build& build);
    /// For a change of State::values.
    void redraw();

    void apply(const command::SetPaused& command);
    void apply(const command::Rewind& command);
    void apply(const command::Seek& command);
    void apply(const command::Resize& command);
    void apply(const command::SetRenderScale& command);
    void apply(const command::SetRefinement& command);
    void apply(const command::ShowPass& command);
    void apply(const command::WantPassThumbnails& command);
    void apply(const command::MovePointer& command);
    void apply(const command::PressKey& command);
    void apply(const command::Inspect& command);

    /// Starts the next job, if the player is free and there is one.
    void pump();
    void framePresented() { awaitsPresenting_ = false; }

    /// Whether the first picture of a new build is being drawn, and should come at once.
    bool expectsPicture() const;

    /// What is on screen. The picture is null while there is none.
    const Frame& frame() const { return frame_; }
    const Build& shownBuild() const { return shown_; }

    void stop() { renderThread_.interrupt(RenderThread::Urgency::StopAll); }
    bool busy() const { return renderThread_.busy(); }

private:
    Size pictureSize() const;
    bool isPlaying() const;
    std::optional<FrameJob> nextJob();
    void takeFrame(const Frame& frame);
    void takeInspection(const InspectResult& result, const render::FrameTexture& overlay);
    void takeDiagnosis(const Diagnostics& warnings);
    void endJob(const Diagnostics& faults);
    void inspectAgain();

    StateStore& store_;
    std::function<void(const Diagnostics&)> failed_;
    Build newest_;
    /// The last one that drew a whole frame, which runs on if the newest cannot.
    Build proven_;
    Build drawing_;
    Build shown_;
    Stopwatch sinceNewest_;
    bool newestFailed_ = false;
    bool stalled_ = false;

    playback::Transport transport_;
    /// All but the size and the values.
    FrameInputs inputs_;
    Size room_;
    std::optional<Size> savedSize_;
    bool wantsThumbnails_ = false;

    /// What the next job owes.
    bool rewinds_ = false;
    bool replays_ = false;
    bool changed_ = false;
    bool unfinished_ = false;
    bool inspects_ = false;
    bool refines_ = false;
    bool diagnoses_ = false;

    bool jobRunning_ = false;
    /// The running job's results are for a shader that has been closed.
    bool jobOutdated_ = false;
    bool awaitsPresenting_ = false;
    /// What the last diagnosis found.
    Diagnostics warnings_;
    Frame frame_;
    /// The window's last drawing may still be reading it.
    render::FrameTexture retired_;
    RenderThread renderThread_;
};

}  // namespace raytoy::workspace
