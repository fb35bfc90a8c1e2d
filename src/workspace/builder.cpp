#include "workspace/builder.h"

#include <utility>

#include "platform/system.h"
#include "render/renderer.h"
#include "workspace/attempt.h"

namespace raytoy::workspace {
namespace {

/// Lets the picture be drawn before the processor goes to a compile that nobody waits for.
constexpr std::chrono::milliseconds headStart(120);

/// llvmpipe does most of its compiling at the first draw.
void warmUpNewPrograms(const std::shared_ptr<const render::Pipeline>& pipeline, const BorrowedLane& lane) {
    render::Renderer renderer;
    renderer.setPipeline(pipeline);
    for (size_t pass = 0; pass < pipeline->passes.size(); ++pass) {
        if (lane.holds(*pipeline->passes[pass].program)) renderer.warmUp(pass);
    }
}

}  // namespace

const std::shared_ptr<render::Lane>& BorrowedLane::get() {
    if (!lane_) lane_ = pool_.acquire();
    if (!lane_) throw Error("raytoy is closing");
    lane_->enter();
    return lane_;
}

LoadOptions BorrowedLane::serving(LoadOptions options) {
    options.driverMacros = [this](std::string_view macro, int version) {
        get();
        return render::driverDefines(macro, version);
    };
    return options;
}

void Builder::build(Request request) {
    {
        const std::lock_guard lock(mutex_);
        newest_.request = std::move(request);
    }
    start();
}

void Builder::start() {
    const std::lock_guard lock(mutex_);
    if (stopped_) return;
    ++newest_.serial;
    started_.notify_all();
    compilers_.replace([this, job = newest_] { run(job); });
}

void Builder::stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    ++newest_.serial;
    started_.notify_all();
}

bool Builder::superseded(const Job& job, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    const auto isOld = [&] { return newest_.serial != job.serial; };
    return patience.count() == 0 ? isOld() : started_.wait_for(lock, patience, isOld);
}

void Builder::run(const Job& job) {
    Build build;
    bool wanted = true;
    const Diagnostics faults = attempt([&] {
        BorrowedLane lane(desk_.lanes);
        const auto& [shader, options, drafts] = job.request;
        build.wrongUsage = true;
        build.loaded = std::make_shared<const Loaded>(
            loadShader(shader, lane.serving(options.load), drafts, job.lastLoaded.get()));
        build.wrongUsage = false;
        build.diagnostics = build.loaded->diagnostics;
        if (const std::lock_guard lock(watchMutex_); !superseded(job))
            watcher_.watch(build.loaded->dependencies);
        if (!build.loaded->project) return;

        bool first = true;
        const auto laneIfWanted = [&] {
            wanted = (!std::exchange(first, false) || showWithoutCompiling(job, build)) && !superseded(job);
            return wanted ? lane.get() : nullptr;
        };
        const auto pipeline = render::buildPipeline(build.loaded->project,
                                                    {options.loopLimit, false, {job.plain}, laneIfWanted});
        if (pipeline && !superseded(job)) warmUpNewPrograms(pipeline, lane);
        build.pipeline = pipeline;
    });
    if (!wanted) return;
    addUnique(build.diagnostics, faults);
    publish(job, build);
    if (build.pipeline)
        spareTime_.replace([this, job, plain = build.pipeline] { prepareLiveNumbers(job, plain); });
}

bool Builder::showWithoutCompiling(const Job& job, Build build) {
    if (job.live) {
        const auto noLane = [] { return std::shared_ptr<render::Lane>(); };
        attempt([&] {
            build.pipeline = render::buildPipeline(
                build.loaded->project, {job.request.options.loopLimit, true, {job.live, job.plain}, noLane});
        });
    }
    if (!build.pipeline) {
        desk_.send([this, serial = job.serial] {
            if (!superseded({serial})) desk_.edit().building = true;
        });
        return true;
    }
    build.provisional = true;
    publish(job, std::move(build));
    return job.request.drafts.empty() && !superseded(job, headStart);
}

void Builder::prepareLiveNumbers(const Job& job, const std::shared_ptr<const render::Pipeline>& plain) {
    platform::lowerThreadPriority();
    if (superseded(job, headStart)) return;
    std::shared_ptr<const render::Pipeline> live;
    // A failure here only means that the next change of a number takes a compile.
    attempt([&] {
        BorrowedLane lane(desk_.lanes);
        live = render::buildPipeline(plain->project,
                                     {plain->loopLimit, true, {plain, job.live}, [&] { return lane.get(); }});
        warmUpNewPrograms(live, lane);
    });
    const std::lock_guard lock(mutex_);
    newest_.live = std::move(live);
}

void Builder::publish(const Job& job, Build build) {
    if (build.pipeline) addUnique(build.diagnostics, build.pipeline->warnings);
    const std::lock_guard lock(mutex_);
    if (newest_.serial != job.serial) return;
    if (build.pipeline) newest_.lastLoaded = build.loaded;
    if (build.pipeline && !build.provisional) newest_.plain = build.pipeline;
    desk_.send([this, shader = job.request.shader, build = std::move(build)] {
        if (shader == desk_.state().path) deliver_(build);
    });
}

}  // namespace raytoy::workspace
