#include "workspace/shader_reloader.h"

#include <utility>

#include "base/attempt.h"
#include "platform/system.h"
#include "render/context_lease.h"
#include "render/renderer.h"

namespace raytoy::workspace {
namespace {

/// Lets the picture be drawn before the processor goes to a compile that nobody waits for.
constexpr std::chrono::milliseconds headStart(120);

struct LiveTier {
    size_t numbers = 0;
    /// How long no save must have come before it is compiled.
    std::chrono::milliseconds quiet;
};

/// Each live number slows llvmpipe's compile by about 3 ms, so a large shader's last few come first.
constexpr std::array<LiveTier, 2> liveTiers = {{{48, headStart}, {4096, std::chrono::milliseconds(1500)}}};

/// llvmpipe does most of its compiling at the first draw.
void warmUpNewPrograms(const std::shared_ptr<const render::Pipeline>& pipeline,
                       const render::ContextLease& context) {
    render::Renderer renderer;
    renderer.setPipeline(pipeline);
    for (size_t pass = 0; pass < pipeline->passes.size(); ++pass) {
        if (context.holds(*pipeline->passes[pass].program)) renderer.warmUp(pass);
    }
}

}  // namespace

void ShaderReloader::build(Request request) {
    {
        const std::lock_guard lock(mutex_);
        newest_.request = std::move(request);
    }
    start();
}

void ShaderReloader::start() {
    const std::lock_guard lock(mutex_);
    if (stopped_) return;
    ++newest_.serial;
    compiling_.reset();
    sinceStart_.restart();
    started_.notify_all();
    compilers_.replace([this, job = newest_] { run(job); });
}

void ShaderReloader::stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    ++newest_.serial;
    started_.notify_all();
}

bool ShaderReloader::isSlow() {
    const std::lock_guard lock(mutex_);
    return compiling_ && sinceStart_.seconds() > 0.15;
}

bool ShaderReloader::superseded(const Job& job, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    const auto isOld = [&] { return newest_.serial != job.serial; };
    return patience.count() == 0 ? isOld() : started_.wait_for(lock, patience, isOld);
}

void ShaderReloader::run(const Job& job) {
    Build build;
    bool wanted = true;
    const Diagnostics faults = attempt([&] {
        render::ContextLease context(store_.contexts);
        const auto& [shader, options, drafts, dropped] = job.request;
        build.wrongUsage = true;
        build.loaded = std::make_shared<const loader::Loaded>(
            loader::loadShader(shader, context.serving(options.load), drafts, job.lastLoaded.get(), dropped));
        build.wrongUsage = false;
        build.diagnostics = build.loaded->diagnostics;
        if (const std::lock_guard lock(watchMutex_); !superseded(job))
            watcher_.watch(build.loaded->dependencies);
        if (!build.loaded->project) return;

        bool first = true;
        const auto contextIfWanted = [&] {
            wanted = (!std::exchange(first, false) || showWithoutCompiling(job, build)) && !superseded(job);
            return wanted ? context.get() : nullptr;
        };
        const auto pipeline = render::buildPipeline(build.loaded->project,
                                                    {options.loopLimit, 0, {job.plain}, contextIfWanted});
        if (pipeline && !superseded(job)) warmUpNewPrograms(pipeline, context);
        build.pipeline = pipeline;
    });
    if (!wanted) return;
    addUnique(build.diagnostics, faults);
    publish(job, build);
    if (build.pipeline)
        spareTime_.replace([this, job, plain = build.pipeline] { prepareLiveNumbers(job, plain); });
}

std::shared_ptr<const render::Pipeline> ShaderReloader::reuseLiveNumbers(
    const Job& job, const std::shared_ptr<const Project>& project, size_t tier) {
    std::shared_ptr<const render::Pipeline> pipeline;
    if (!job.live.at(tier)) return pipeline;
    const auto noContext = [] { return std::shared_ptr<render::RenderContext>(); };
    attempt([&] {
        pipeline = render::buildPipeline(project, {job.request.options.loopLimit,
                                                   liveTiers.at(tier).numbers,
                                                   {job.live.at(tier), job.plain},
                                                   noContext});
    });
    return pipeline;
}

bool ShaderReloader::showWithoutCompiling(const Job& job, Build build) {
    for (size_t tier = 0; tier < liveTiers.size() && !build.pipeline; ++tier)
        build.pipeline = reuseLiveNumbers(job, build.loaded->project, tier);
    if (!build.pipeline) {
        if (const std::lock_guard lock(mutex_); newest_.serial == job.serial) compiling_ = build;
        return true;
    }
    build.provisional = true;
    publish(job, std::move(build));
    return job.request.drafts.empty() && !superseded(job, headStart);
}

void ShaderReloader::prepareLiveNumbers(const Job& job,
                                        const std::shared_ptr<const render::Pipeline>& plain) {
    platform::lowerThreadPriority();
    render::Pipelines earlier = {plain, job.live.front(), job.live.back()};
    for (size_t tier = 0; tier < liveTiers.size(); ++tier) {
        if (superseded(job, liveTiers.at(tier).quiet)) return;
        std::shared_ptr<const render::Pipeline> live;
        // A failure here only means that the next change of a number takes a compile.
        attempt([&] {
            render::ContextLease context(store_.contexts);
            live = render::buildPipeline(plain->project, {plain->loopLimit, liveTiers.at(tier).numbers,
                                                          earlier, [&] { return context.get(); }});
            warmUpNewPrograms(live, context);
        });
        earlier.push_back(live);
        // The other thread may have finished a newer job's meanwhile.
        if (const std::lock_guard lock(mutex_);
            newest_.serial == job.serial || newest_.live.at(tier) == job.live.at(tier)) {
            newest_.live.at(tier) = std::move(live);
        }
        overtakeCompile(tier);
    }
}

void ShaderReloader::overtakeCompile(size_t tier) {
    std::unique_lock lock(mutex_);
    if (!compiling_) return;
    const Job job = newest_;
    Build build = *compiling_;
    lock.unlock();
    build.pipeline = reuseLiveNumbers(job, build.loaded->project, tier);
    build.provisional = true;
    if (build.pipeline) publish(job, std::move(build));
}

void ShaderReloader::publish(const Job& job, Build build) {
    if (build.pipeline) addUnique(build.diagnostics, build.pipeline->warnings);
    const std::lock_guard lock(mutex_);
    if (newest_.serial != job.serial || finishedSerial_ == job.serial) return;
    compiling_.reset();
    if (!build.provisional) finishedSerial_ = job.serial;
    if (build.pipeline) newest_.lastLoaded = build.loaded;
    if (build.pipeline && !build.provisional) newest_.plain = build.pipeline;
    store_.post([this, shader = job.request.shader, build = std::move(build)] {
        if (shader == store_.state().path) deliver_(build);
    });
}

}  // namespace raytoy::workspace
