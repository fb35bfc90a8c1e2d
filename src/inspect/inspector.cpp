#include "inspect/inspector.h"

#include <algorithm>

#include "base/attempt.h"
#include "glsl/line_diff.h"
#include "inspect/overlays.h"

namespace raytoy::inspect {

std::optional<InspectResult> Inspector::inspect(render::Renderer& renderer, size_t pass,
                                                const InspectRequest& request,
                                                const render::SliceBudget& budget) {
    if (renderer.pipeline()->project != project_ || pass != pass_) slots_.clear();
    project_ = renderer.pipeline()->project;
    pass_ = pass;
    std::erase_if(slots_, [&](const std::shared_ptr<Slot>& slot) {
        return slot->watch && std::ranges::find(request.watches, *slot->watch) == request.watches.end();
    });
    InspectResult result{renderer.sizeOf(pass)};
    if (!request.wantsAnything()) return result;

    const Slot& pixels = slotFor(renderer.pipeline(), std::nullopt);
    result.building = !pixels.settled;
    if (!result.building) result.problem = pixels.problem;
    const Probe* probe = pixels.ready();
    if (probe) result.loops = probe->loops;
    if (request.pixel && request.pixel->x < result.size.width && request.pixel->y < result.size.height) {
        result.pixel = readPixel(renderer, pass, probe, *request.pixel, budget);
        if (!result.pixel) return std::nullopt;
    }
    if (!readWatches(renderer, request, budget, result)) return std::nullopt;
    if (probe && request.overlay == Overlay::Faults && !paintFaults(renderer, *probe, budget, result))
        return std::nullopt;
    if (probe && request.overlay == Overlay::Cost &&
        !paintCost(renderer, *probe, request.painted, budget, result))
        return std::nullopt;
    return result;
}

bool Inspector::readWatches(render::Renderer& renderer, const InspectRequest& request,
                            const render::SliceBudget& budget, InspectResult& result) {
    for (const Watch& watch : request.watches) {
        const Slot& slot = slotFor(renderer.pipeline(), watch);
        const bool painted =
            request.overlay == Overlay::Watch && request.painted.watch == result.watches.size();
        WatchReading& reading = result.watches.emplace_back(WatchReading{watch, !slot.settled});
        result.building = result.building || reading.building;
        if (reading.building) continue;
        reading.problem = slot.problem;
        if (!slot.probe) continue;
        if (slot.probe->pass != pass_) reading.otherPass = project_->passes[slot.probe->pass].name;
        if (request.pixel && !readWatch(renderer, *slot.probe, *request.pixel, budget, reading)) return false;
        if (painted && !paintWatch(renderer, *slot.probe, request.painted, budget, result)) return false;
    }
    return true;
}

const Inspector::Slot& Inspector::slotFor(const std::shared_ptr<const render::Pipeline>& pipeline,
                                          const std::optional<Watch>& watch) {
    const auto found = std::ranges::find_if(slots_, [&](const auto& slot) { return slot->watch == watch; });
    if (found != slots_.end()) return **found;
    const std::shared_ptr<Slot>& slot = slots_.emplace_back(std::make_shared<Slot>());
    slot->watch = watch;
    compiler_.post([this, wanted = std::weak_ptr(slot), pipeline, pass = pass_] {
        if (const std::shared_ptr<Slot> still = wanted.lock()) compile(*still, pipeline, pass);
    });
    return *slot;
}

void Inspector::compile(Slot& slot, const std::shared_ptr<const render::Pipeline>& pipeline, size_t pass) {
    const std::shared_ptr<render::RenderContext> context = contexts_.acquire();
    if (!context) return;
    const Diagnostics faults = attempt([&] {
        const Project& project = *pipeline->project;
        Probe probe = slot.watch ? buildWatchProbe(project, pass, *slot.watch, context)
                                 : buildPixelProbe(project, pass, context);
        render::Renderer renderer;
        renderer.setPipeline(pipeline);
        renderer.warmUp(probe.pass, &probe.built);
        slot.probe = std::move(probe);
    });
    render::RenderContext::release();
    if (!faults.empty()) slot.problem = faults.front();
    slot.settled = true;
    wake_();
}

void followWatches(std::vector<Watch>& watches, const glsl::Sources& before, const glsl::Sources& after) {
    for (Watch& watch : watches) {
        const glsl::SourceFile* then = before.find(watch.file);
        const glsl::SourceFile* now = after.find(watch.file);
        if (then && now && then->text != now->text)
            watch.line = glsl::LineDiff(then->text, now->text).follow(watch.line);
    }
}

}  // namespace raytoy::inspect
