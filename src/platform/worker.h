#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "base/task.h"
#include "platform/thread.h"

namespace raytoy {

/// Runs jobs in the background, in the order given. Threads start as they are needed. A job must not throw.
class Worker : public Executor {
public:
    explicit Worker(size_t mostThreads = 1) : mostThreads_(mostThreads) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Waits for the jobs that have started, and drops the rest.
    ~Worker() override;

    void post(Job job) override;
    bool busy() const;

private:
    void serve();

    size_t mostThreads_;
    mutable std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<Job> jobs_;
    size_t running_ = 0;
    bool closing_ = false;
    std::deque<platform::Thread> threads_;
};

}  // namespace raytoy
