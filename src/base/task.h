#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "base/diagnostic.h"

/// Background work whose results return to the main thread, and the one way to drop it when it is stale.
namespace raytoy {

/// Runs jobs somewhere else or later. A job must not throw.
class Executor {
public:
    using Job = std::function<void()>;

    virtual ~Executor() = default;
    /// Any thread may call it.
    virtual void post(Job job) = 0;
};

/// Holds jobs until the main thread drains it.
class MainThreadQueue : public Executor {
public:
    /// `wake` is called after each post, on the posting thread.
    explicit MainThreadQueue(std::function<void()> wake) : wake_(std::move(wake)) {}

    void post(Job job) override;
    void drain();

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::vector<Job> jobs_;
};

/// One piece of background work. Copies share their state, and any thread may use them.
class Task {
public:
    using Work = std::function<void(const Task&)>;
    /// Gets what the work threw, or nothing.
    using Ended = std::function<void(const Diagnostics&)>;

    explicit Task(Executor& main) : main_(&main) {}

    /// Runs `work` on `executor` and delivers `ended`. Work that is cancelled before it starts is skipped.
    void run(Executor& executor, Work work, Ended ended = {}) const;
    /// Runs `result` on the main thread, unless the task has been cancelled by then.
    void deliver(Executor::Job result) const;

    void cancel() const;
    /// Waits up to `patience` for a cancellation.
    bool cancelled(std::chrono::milliseconds patience = {}) const;

private:
    struct Cancellation {
        std::mutex mutex;
        std::condition_variable signal;
        bool requested = false;
    };

    Executor* main_;
    std::shared_ptr<Cancellation> cancellation_ = std::make_shared<Cancellation>();
};

/// Work of which only the newest counts: starting it again cancels the last task, as does the destructor.
class LatestTask {
public:
    LatestTask(Executor& background, Executor& main) : background_(background), main_(main), latest_(main) {}
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;
    ~LatestTask() { latest_.cancel(); }

    /// Any thread may call these two.
    void start(Task::Work work, Task::Ended ended = {}) {
        replace().run(background_, std::move(work), std::move(ended));
    }
    void cancel() { replace(); }

private:
    Task replace();

    Executor& background_;
    Executor& main_;
    std::mutex mutex_;
    Task latest_;
};

}  // namespace raytoy
