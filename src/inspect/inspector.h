#pragma once

#include <atomic>

#include "base/worker.h"
#include "inspect/probes.h"
#include "render/context_pool.h"

namespace raytoy::inspect {

/// Answers InspectRequests by drawing probes, which a thread of its own compiles.
class Inspector {
public:
    /// `wake` is called on that thread when `inspect` has more to tell.
    Inspector(render::ContextPool& contexts, std::function<void()> wake)
        : contexts_(contexts), wake_(std::move(wake)) {}

    /// Looks into the frame that `renderer` drew last, and never compiles. Nothing if `budget` stopped it.
    std::optional<InspectResult> inspect(render::Renderer& renderer, size_t pass,
                                         const InspectRequest& request, const render::SliceBudget& budget);
    /// Any thread may ask.
    bool busy() const { return compiler_.busy(); }

private:
    struct Slot {
        /// Nothing for the pixel probe.
        std::optional<Watch> watch;
        /// Says that the two below will not change any more.
        std::atomic<bool> settled = false;
        std::optional<Probe> probe;
        std::optional<Diagnostic> problem;

        const Probe* ready() const { return settled && probe ? &*probe : nullptr; }
    };

    const Slot& slotFor(const std::shared_ptr<const render::Pipeline>& pipeline,
                        const std::optional<Watch>& watch);
    void compile(Slot& slot, const std::shared_ptr<const render::Pipeline>& pipeline, size_t pass);
    bool readWatches(render::Renderer& renderer, const InspectRequest& request,
                     const render::SliceBudget& budget, InspectResult& result);

    render::ContextPool& contexts_;
    std::function<void()> wake_;
    /// What the slots were made for.
    std::shared_ptr<const Project> project_;
    size_t pass_ = 0;
    std::vector<std::shared_ptr<Slot>> slots_;
    Worker compiler_;
};

/// Moves each watch to where its line went. Both are the sources of projects that built.
void followWatches(std::vector<Watch>& watches, const glsl::Sources& before, const glsl::Sources& after);

}  // namespace raytoy::inspect
