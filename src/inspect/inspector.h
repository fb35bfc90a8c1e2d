#pragma once

#include <atomic>
#include <list>
#include <variant>

#include "inspect/probes.h"
#include "platform/worker.h"
#include "render/context_pool.h"

namespace raytoy::inspect {

/// Answers InspectRequests by drawing probes, which it compiles on a worker thread.
class Inspector {
public:
    /// `ready` runs on `main` when a probe has compiled and `inspect` should be called again.
    Inspector(render::ContextPool& contexts, Executor& main, Executor::Job ready)
        : contexts_(contexts), main_(main), ready_(std::move(ready)) {}

    /// Inspects the renderer's last frame without waiting for a compile. Returns nothing if `budget`
    /// cancelled it.
    std::optional<InspectResult> inspect(render::Renderer& renderer, size_t pass,
                                         const InspectRequest& request, const render::SliceBudget& budget);
    /// Whether a probe is compiling. Safe to call from any thread.
    bool busy() const { return compiler_.busy(); }

private:
    enum class Marked { Ray, Field };
    /// What a probe is of: the pixel, a watch, the lines of the file of this name, an expression, or
    /// annotations.
    using Subject = std::variant<std::monostate, Watch, std::string, SourceRange, Marked>;

    struct Slot {
        Subject subject;
        /// Set once the worker has finished writing `probe` and `problem`.
        std::atomic<bool> settled = false;
        std::optional<Probe> probe;
        std::optional<Diagnostic> problem;

        const Probe* ready() const { return settled && probe ? &*probe : nullptr; }
    };

    const Slot& slotFor(const std::shared_ptr<const render::Pipeline>& pipeline, const Subject& subject);
    static std::optional<Probe> buildProbe(const Project& project, size_t pass, const Subject& subject,
                                           const std::shared_ptr<render::RenderContext>& context);
    /// Null while it compiles, which `result` then says, and if it has a problem, which goes into `problem`.
    const Probe* probeOf(render::Renderer& renderer, const Subject& subject, InspectResult& result,
                         std::optional<Diagnostic>& problem);
    bool readMarks(render::Renderer& renderer, const InspectRequest& request,
                   const render::SliceBudget& budget, InspectResult& result);
    bool readSource(render::Renderer& renderer, const InspectRequest& request,
                    const render::SliceBudget& budget, InspectResult& result);
    bool readWatches(render::Renderer& renderer, const InspectRequest& request,
                     const render::SliceBudget& budget, InspectResult& result);

    render::ContextPool& contexts_;
    Executor& main_;
    Executor::Job ready_;
    /// The project and pass that the slots were compiled for.
    std::shared_ptr<const Project> project_;
    size_t pass_ = 0;
    Worker compiler_;
    /// Dropping an entry cancels its compile.
    std::list<std::pair<std::shared_ptr<Slot>, LatestTask>> slots_;
};

/// Updates each watch's line number after an edit. Both sources are of projects that compiled.
void followWatches(std::vector<Watch>& watches, const glsl::Sources& before, const glsl::Sources& after);

}  // namespace raytoy::inspect
