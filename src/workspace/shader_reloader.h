#pragma once

#include "base/stopwatch.h"
#include "base/worker.h"
#include "io/file_watcher.h"
#include "loader/loading.h"
#include "loader/shader_options.h"
#include "render/pipeline.h"
#include "workspace/state_store.h"

namespace raytoy::workspace {

struct Build {
    /// Null if even the load failed.
    std::shared_ptr<const loader::Loaded> loaded;
    /// Null if the diagnostics have an error.
    std::shared_ptr<const render::Pipeline> pipeline;
    Diagnostics diagnostics;
    /// The options are at fault, whatever the files hold.
    bool wrongUsage = false;
    /// It reads its numbers from uniforms; the plain one follows.
    bool provisional = false;
};

/// Builds the open shader whenever its files change. Only the newest build is ever delivered.
class ShaderReloader {
public:
    struct Request {
        Path shader;
        loader::ShaderOptions options;
        /// Text that stands in for files while a number is dragged.
        std::map<Path, std::string> drafts;
        /// The stored choices that the panel has taken away.
        Wiring dropped;
    };

    /// `deliver` runs on the window's thread.
    ShaderReloader(StateStore& store, std::function<void(const Build&)> deliver)
        : store_(store), deliver_(std::move(deliver)) {}

    void build(Request request);
    void stop();
    /// Whether the newest save has waited for the compiler long enough to say so.
    bool isSlow();
    bool busy() const { return compilers_.busy() || spareTime_.busy(); }

private:
    struct Job {
        int serial = 0;
        Request request;
        std::shared_ptr<const loader::Loaded> lastLoaded;
        std::shared_ptr<const render::Pipeline> plain;
        /// One for each of `liveTiers` in builder.cpp.
        std::array<std::shared_ptr<const render::Pipeline>, 2> live;
    };

    void start();
    void run(const Job& job);
    /// False if there is no need to go on.
    bool showWithoutCompiling(const Job& job, Build build);
    void prepareLiveNumbers(const Job& job, const std::shared_ptr<const render::Pipeline>& plain);
    /// Null unless a variant that is already compiled can show this project.
    static std::shared_ptr<const render::Pipeline> reuseLiveNumbers(
        const Job& job, const std::shared_ptr<const Project>& project, size_t tier);
    /// A save that came while the variant was being compiled need not wait for its own compile.
    void overtakeCompile(size_t tier);
    void publish(const Job& job, Build build);
    /// Waits for a newer job, but no longer than this. Returns whether one came.
    bool superseded(const Job& job, std::chrono::milliseconds patience = {});

    StateStore& store_;
    std::function<void(const Build&)> deliver_;
    std::mutex mutex_;
    std::condition_variable started_;
    Job newest_;
    /// The newest job's load, while nothing shows it yet.
    std::optional<Build> compiling_;
    Stopwatch sinceStart_;
    int finishedSerial_ = 0;
    bool stopped_ = false;
    /// Keeps an older job's files from being watched after a newer one's.
    std::mutex watchMutex_;
    io::FileWatcher watcher_{[this] { start(); }};
    Worker spareTime_{2};
    /// A driver's compiler cannot be interrupted, so a newer save gets a thread of its own.
    Worker compilers_{3};
};

}  // namespace raytoy::workspace
