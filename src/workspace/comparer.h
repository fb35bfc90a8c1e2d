#pragma once

#include "workspace/render_thread.h"
#include "workspace/shader_reloader.h"

namespace raytoy::workspace {

/// Keeps the picture on the other side of the wipe.
class Comparer {
public:
    explicit Comparer(StateStore& store);

    void clear();
    void compareWithSnapshot();
    /// Draws `shader` at the size and the time of the open one, with its values where the names agree.
    void compareWith(const Path& shader);
    void pump();

    void stop() { renderThread_.interrupt(RenderThread::Urgency::StopAll); }
    bool busy() const { return compiler_.busy() || renderThread_.busy(); }

private:
    StateStore& store_;
    /// Tells late results from those that are still wanted.
    int serial_ = 0;
    int drawingSerial_ = 0;
    std::shared_ptr<const render::Pipeline> pipeline_;
    std::optional<FrameInputs> drawn_;
    bool jobRunning_ = false;
    RenderThread renderThread_;
    Worker compiler_;
};

}  // namespace raytoy::workspace
