#include "compile/shader_reloader.h"

#include "base/attempt.h"
#include "compile/starting_values.h"
#include "platform/system.h"

namespace raytoy::compile {
namespace {

/// Lets the picture be drawn before the processor goes to a compile that nobody waits for.
constexpr std::chrono::milliseconds headStart(120);

/// A compile cannot be interrupted, so unsaved text gets one only when the keys or the pointer pause.
constexpr std::chrono::milliseconds typingPause(40);
constexpr std::chrono::milliseconds dragPause(600);

struct LiveTier {
    size_t numbers = 0;
    /// How long no save must have come before it is compiled.
    std::chrono::milliseconds quiet;
};

/// Each live number slows llvmpipe's compile by about 3 ms, so a variant with a few of them comes first.
constexpr std::array<LiveTier, 2> liveTiers = {{{48, headStart}, {4096, std::chrono::milliseconds(1500)}}};

}  // namespace

void ShaderReloader::build(BuildRequest request, Deliver deliver) {
    {
        const std::lock_guard lock(mutex_);
        newest_.request = std::move(request);
        newest_.deliver = std::move(deliver);
    }
    start();
}

void ShaderReloader::start() {
    const std::lock_guard lock(mutex_);
    if (!newest_.deliver) return;
    waiting_.reset();
    sinceStart_.restart();
    task_.start([this, job = newest_](const Task& task) { run(job, task); });
}

void ShaderReloader::stop() {
    const std::lock_guard lock(mutex_);
    newest_.deliver = nullptr;
    waiting_.reset();
    task_.cancel();
}

bool ShaderReloader::isSlow() {
    const std::lock_guard lock(mutex_);
    return waiting_ && sinceStart_.seconds() > 0.15;
}

void ShaderReloader::run(const Job& job, const Task& task) {
    const auto watch = [&](const Build& build) {
        const std::lock_guard lock(watchMutex_);
        if (!task.cancelled()) watcher_.watch(build.loaded->dependencies);
        return true;
    };
    const auto needsCompile = [&](const Build& build) {
        if (const std::lock_guard lock(mutex_); !task.cancelled()) waiting_ = {task, build};
        const bool isDraft = !job.request.drafts.empty();
        if (showLiveNumbers(task, build)) return !task.cancelled(isDraft ? dragPause : headStart);
        return !task.cancelled(isDraft ? typingPause : std::chrono::milliseconds());
    };
    Build build;
    {
        render::ContextLease lease(contexts_);
        build = buildShader(job.request, lease.source(), {job.earlier, watch, needsCompile});
        // A fault here comes again when the picture is drawn, and is reported then.
        if (build.pipeline && !task.cancelled()) attempt([&] { warmUpNewPrograms(build.pipeline, lease); });
    }
    if (!build.pipeline && build.failure == Failure::None) return;
    publish(task, build);
    if (!build.pipeline) return;
    // A failure here only means that the next change of a number takes a compile.
    task.run(idle_, [this, plain = build.pipeline](const Task& same) { compileLiveNumbers(same, plain); });
}

bool ShaderReloader::showLiveNumbers(const Task& task, Build build) {
    std::unique_lock lock(mutex_);
    const Job job = newest_;
    lock.unlock();
    for (size_t tier = 0; tier < liveTiers.size() && !build.pipeline; ++tier) {
        if (!job.live.at(tier)) continue;
        attempt([&] {
            const auto pipeline =
                render::buildPipeline(build.loaded->project, {job.request.options.loopLimit,
                                                              liveTiers.at(tier).numbers,
                                                              {job.live.at(tier), job.earlier.pipeline},
                                                              [] { return nullptr; }});
            if (pipeline) setStartingValues(build, *pipeline, job.request.options);
            build.pipeline = pipeline;
        });
    }
    if (!build.pipeline) return false;
    build.provisional = true;
    addUnique(build.diagnostics, build.pipeline->warnings);
    publish(task, std::move(build));
    return true;
}

void ShaderReloader::compileLiveNumbers(const Task& task,
                                        const std::shared_ptr<const render::Pipeline>& plain) {
    platform::lowerThreadPriority();
    for (size_t tier = 0; tier < liveTiers.size() && !task.cancelled(liveTiers.at(tier).quiet); ++tier) {
        std::unique_lock lock(mutex_);
        const auto before = newest_.live;
        lock.unlock();
        std::shared_ptr<const render::Pipeline> live;
        {
            render::ContextLease lease(contexts_);
            live = render::buildPipeline(plain->project, {plain->loopLimit,
                                                          liveTiers.at(tier).numbers,
                                                          {plain, before.front(), before.back()},
                                                          lease.source()});
            warmUpNewPrograms(live, lease);
        }
        lock.lock();
        // Another thread may have finished a newer save's variant meanwhile.
        if (!task.cancelled() || newest_.live.at(tier) == before.at(tier)) newest_.live.at(tier) = live;
        const std::optional<Waiting> waiting = waiting_;
        lock.unlock();
        // A save that came during this compile need not wait for its own.
        if (waiting) showLiveNumbers(waiting->task, waiting->build);
    }
}

void ShaderReloader::publish(const Task& task, Build build) {
    const std::lock_guard lock(mutex_);
    if (task.cancelled() || (build.provisional && !waiting_)) return;
    waiting_.reset();
    if (build.pipeline) newest_.earlier.loaded = build.loaded;
    if (build.pipeline && !build.provisional) {
        newest_.earlier.pipeline = build.pipeline;
        // These give the starting values, so later saves need not fit them.
        newest_.request.options.settings.clear();
        newest_.request.options.preset.clear();
        newest_.request.options.keys.clear();
    }
    task.deliver([deliver = newest_.deliver, build = std::move(build)] { deliver(build); });
}

}  // namespace raytoy::compile
