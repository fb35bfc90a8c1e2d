#pragma once

#include "render/renderer.h"
#include "workspace/inspection.h"

namespace raytoy::workspace {

/// Answers InspectRequests by drawing variants of a pass, which a thread of its own compiles.
class Inspector {
public:
    /// Both are called on that thread. `acquireLane` gives a lane that nobody else uses, or null at the end.
    /// `wake` says that `inspect` has more to tell.
    Inspector(std::function<std::shared_ptr<render::Lane>()> acquireLane, std::function<void()> wake);
    /// Waits for the thread, so `acquireLane` must not block any more.
    ~Inspector();

    /// Looks into the frame that `renderer` drew last, and never compiles. Nothing if `pace` stopped it.
    std::optional<InspectResult> inspect(render::Renderer& renderer, size_t pass,
                                         const InspectRequest& request, const render::Pace& pace);

    /// Whether the thread is compiling. Any thread may ask.
    bool busy() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

/// Moves each watch to where its line went. Both are the sources of projects that built.
void followWatches(std::vector<Watch>& watches, const glsl::Sources& before, const glsl::Sources& after);

}  // namespace raytoy::workspace
