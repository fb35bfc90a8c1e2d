#pragma once

#include <algorithm>

#include "inspect/inspector.h"
#include "render/frame_texture.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

/// What the player is to do. The steps run in the order of the members.
struct FrameJob {
    std::shared_ptr<const render::Pipeline> pipeline;
    FrameInputs inputs;
    size_t shownPass = 0;

    /// Sleeps until then.
    std::chrono::steady_clock::time_point start;
    bool rewinds = false;
    /// Draws the frames before this one, where a pass feeds back.
    bool replays = false;
    bool draws = false;
    bool advances = false;
    /// A coarse picture will do if the exact one is slow. That ends the job.
    bool previews = false;
    bool wantsThumbnails = false;
    /// Looks for what keeps the shader from drawing as its author meant.
    bool diagnoses = false;
    std::optional<InspectRequest> inspection;
    int samples = 1;
};

struct Frame {
    render::FrameTexture picture;
    FrameInputs inputs;
    bool coarse = false;
    int samples = 1;
    /// Both are empty for a further sample. The passes' `milliseconds` hold just this frame's.
    std::optional<double> seconds;
    std::vector<PassView> passes;
};

/// Draws on a thread of its own, one job at a time.
class RenderThread {
public:
    /// They run on the window's thread, and all but the first two may be empty.
    struct Listener {
        std::function<void(const Frame&)> drawn;
        /// With the faults, if the job failed.
        std::function<void(const Diagnostics&)> ended;
        std::function<void(double done)> progressed;
        std::function<void(const InspectResult&, const render::FrameTexture& overlay)> inspected;
        std::function<void()> canInspectMore;
        std::function<void(const Diagnostics&)> diagnosed;
    };
    /// Each stops what the one before it stops, too.
    enum class Urgency { None, StopRefining, StopExactWork, StopAll };

    RenderThread(StateStore& store, Listener listener);
    RenderThread(const RenderThread&) = delete;
    RenderThread& operator=(const RenderThread&) = delete;
    ~RenderThread();

    /// The last job must have ended.
    void start(FrameJob job);
    void interrupt(Urgency urgency) { urgency_ = std::max(urgency_.load(), urgency); }
    bool busy() const { return thread_.busy() || inspector_.busy(); }

private:
    void run(const FrameJob& job);
    render::Drawn draw(const FrameJob& job);
    std::vector<PassView> describePasses(bool withThumbnails);
    bool diagnose(const FrameJob& job);
    bool inspect(const FrameJob& job);
    void refine(const FrameJob& job);
    render::SliceBudget budgetUntil(Urgency urgency, bool reports = false);

    StateStore& store_;
    Listener listener_;
    std::atomic<Urgency> urgency_ = Urgency::None;
    render::Renderer renderer_;
    render::FrameTexturePool pictures_;
    inspect::Inspector inspector_;
    Worker thread_;
};

}  // namespace raytoy::workspace
