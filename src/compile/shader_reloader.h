#pragma once

#include "base/stopwatch.h"
#include "base/task.h"
#include "compile/build.h"
#include "io/file_watcher.h"
#include "render/context_lease.h"

namespace raytoy::compile {

/// Builds one shader whenever its files change, and delivers only the newest build. A save that changes just
/// numbers is shown at once by a variant that reads them from uniforms, which is compiled in idle time.
class ShaderReloader {
public:
    struct Executors {
        /// A compile cannot be interrupted, so this needs a further thread for each save that overtakes one.
        Executor& compilers;
        Executor& idle;
        Executor& main;
    };
    using Deliver = std::function<void(const Build&)>;

    /// The executors must have ended their jobs before this is destroyed.
    ShaderReloader(Executors executors, render::ContextPool& contexts)
        : idle_(executors.idle), contexts_(contexts), task_(executors.compilers, executors.main) {}

    /// `deliver` runs on the main thread, for this build and for those that later saves start.
    void build(BuildRequest request, Deliver deliver);
    void stop();
    /// Whether the newest save has waited for the compiler long enough to say so.
    bool isSlow();

private:
    struct Job {
        BuildRequest request;
        Deliver deliver;
        /// The last build that is not provisional, with the last load that built.
        Build earlier;
        /// One for each of `liveTiers`.
        std::array<std::shared_ptr<const render::Pipeline>, 2> live;
    };
    /// A load that waits for the compiler, with nothing to show meanwhile.
    struct Waiting {
        Task task;
        Build build;
    };

    void start();
    void run(const Job& job, const Task& task);
    /// Publishes `build` if a compiled variant can show its numbers. The mutex must not be held.
    bool showLiveNumbers(const Task& task, Build build);
    void compileLiveNumbers(const Task& task, const std::shared_ptr<const render::Pipeline>& plain);
    void publish(const Task& task, Build build);

    Executor& idle_;
    render::ContextPool& contexts_;
    std::mutex mutex_;
    Job newest_;
    std::optional<Waiting> waiting_;
    Stopwatch sinceStart_;
    LatestTask task_;
    /// Keeps an older job's files from being watched after a newer one's.
    std::mutex watchMutex_;
    io::FileWatcher watcher_{[this] { start(); }};
};

}  // namespace raytoy::compile
