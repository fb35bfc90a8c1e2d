#pragma once

#include <atomic>

#include "inspect/inspector.h"
#include "platform/worker.h"
#include "playback/frame_job.h"

namespace raytoy::playback {

/// Runs frame jobs on a thread of its own, and keeps the buffers between them.
class RenderThread {
public:
    /// `listener` runs on `main`.
    RenderThread(render::ContextPool& contexts, Executor& main,
                 std::function<void(const RenderEvent&)> listener);

    /// A job that is still running is cancelled.
    void start(FrameJob job);
    void interrupt(Interrupt level) { *interrupt_ = std::max(interrupt_->load(), level); }
    /// Stops the job, and drops its events.
    void cancel() { task_.cancel(); }
    bool busy() const { return thread_.busy() || inspector_.busy(); }

private:
    class JobRun;

    std::function<void(const RenderEvent&)> listener_;
    std::shared_ptr<std::atomic<Interrupt>> interrupt_ = std::make_shared<std::atomic<Interrupt>>();
    render::Renderer renderer_;
    render::FrameTexturePool textures_;
    inspect::Inspector inspector_;
    Worker thread_;
    LatestTask task_;
};

}  // namespace raytoy::playback
