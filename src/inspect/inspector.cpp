#include "inspect/inspector.h"

#include <algorithm>

#include "base/attempt.h"
#include "glsl/line_diff.h"
#include "inspect/overlays.h"
#include "inspect/rays.h"
#include "render/context_lease.h"

namespace raytoy::inspect {

std::optional<InspectResult> Inspector::inspect(render::Renderer& renderer, size_t pass,
                                                const InspectRequest& request,
                                                const render::SliceBudget& budget) {
    if (renderer.pipeline()->project != project_ || pass != pass_) slots_.clear();
    project_ = renderer.pipeline()->project;
    pass_ = pass;
    std::erase_if(slots_, [&](const auto& entry) {
        const Subject& subject = entry.first->subject;
        if (const auto* watch = std::get_if<Watch>(&subject))
            return std::ranges::count(request.watches, *watch) == 0;
        if (const auto* file = std::get_if<std::string>(&subject))
            return request.lines && request.lines->file != *file;
        return std::holds_alternative<SourceRange>(subject) && subject != Subject(request.expression);
    });

    InspectResult result{renderer.sizeOf(pass)};
    if (!request.wantsAnything()) return result;

    // The diagram's and the editor's probes come first, since they are compiled in turn.
    if (!readMarks(renderer, request, budget, result) || !readSource(renderer, request, budget, result))
        return std::nullopt;
    const Probe* probe = probeOf(renderer, {}, result, result.problem);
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

const Probe* Inspector::probeOf(render::Renderer& renderer, const Subject& subject, InspectResult& result,
                                std::optional<Diagnostic>& problem) {
    const Slot& slot = slotFor(renderer.pipeline(), subject);
    if (!slot.settled) {
        result.building = true;
        return nullptr;
    }
    if (slot.problem) problem = slot.problem;
    return slot.ready();
}

bool Inspector::readMarks(render::Renderer& renderer, const InspectRequest& request,
                          const render::SliceBudget& budget, InspectResult& result) {
    if (!request.followsRay || !request.pixel) return true;
    if (const Probe* probe = probeOf(renderer, Marked::Ray, result, result.rayProblem)) {
        const std::optional<RayPath> path = readRay(renderer, *probe, *request.pixel, budget);
        if (!path) return false;
        result.ray = std::make_shared<const RayPath>(*path);
    }
    if (const Probe* probe = probeOf(renderer, Marked::Field, result, result.rayProblem);
        probe && request.slice) {
        const std::optional<FieldSlice> slice = readSlice(renderer, *probe, *request.slice, budget);
        if (!slice) return false;
        result.slice = std::make_shared<const FieldSlice>(*slice);
    }
    return true;
}

bool Inspector::readSource(render::Renderer& renderer, const InspectRequest& request,
                           const render::SliceBudget& budget, InspectResult& result) {
    const auto sourceProbe = [&](const Subject& subject) {
        return probeOf(renderer, subject, result, result.sourceProblem);
    };
    if (const Probe* probe = request.lines && request.pixel ? sourceProbe(request.lines->file) : nullptr) {
        result.lineValuesFile = request.lines->file;
        result.lineValuesSources = project_->sources;
        if (!readLines(renderer, *probe, *request.pixel, *request.lines, budget, result.lineValues))
            return false;
    }
    const Probe* probe = request.overlay == Overlay::Expression ? sourceProbe(request.expression) : nullptr;
    return !probe || paintExpression(renderer, *probe, budget, result);
}

std::optional<Probe> Inspector::buildProbe(const Project& project, size_t pass, const Subject& subject,
                                           const std::shared_ptr<render::RenderContext>& context) {
    if (const auto* watch = std::get_if<Watch>(&subject))
        return buildWatchProbe(project, pass, *watch, context);
    if (const auto* file = std::get_if<std::string>(&subject))
        return buildLineProbe(project, pass, *file, context);
    if (const auto* range = std::get_if<SourceRange>(&subject))
        return buildExpressionProbe(project, pass, *range, context);
    if (const auto* marked = std::get_if<Marked>(&subject))
        return (*marked == Marked::Ray ? buildRayProbe : buildSliceProbe)(project, pass, context);
    return buildPixelProbe(project, pass, context);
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
                                          const Subject& subject) {
    const auto found =
        std::ranges::find_if(slots_, [&](const auto& entry) { return entry.first->subject == subject; });
    if (found != slots_.end()) return *found->first;
    auto& entry = slots_.emplace_back(std::piecewise_construct, std::tuple(std::make_shared<Slot>()),
                                      std::tie(compiler_, main_));
    entry.first->subject = subject;
    entry.second.start([this, slot = entry.first, pipeline, pass = pass_](const Task& task) {
        const Diagnostics faults = attempt([&] {
            render::ContextLease lease(contexts_);
            std::optional<Probe> probe = buildProbe(*pipeline->project, pass, slot->subject, lease.get());
            if (!probe) return;
            render::Renderer renderer;
            renderer.setPipeline(pipeline);
            renderer.warmUp(probe->pass, &probe->built);
            slot->probe = std::move(probe);
        });
        if (!faults.empty()) slot->problem = faults.front();
        slot->settled = true;
        task.deliver(ready_);
    });
    return *entry.first;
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
