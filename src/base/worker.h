#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace raytoy {

/// Runs jobs in the background, in the order given. Threads start as they are needed. A job must not throw.
class Worker {
public:
    using Job = std::function<void()>;

    explicit Worker(size_t mostThreads = 1) : mostThreads_(mostThreads) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    /// Waits for the jobs that have started, and drops the rest.
    ~Worker();

    void post(Job job);
    /// Like `post`, but first drops the jobs that have not started.
    void replace(Job job);
    bool busy() const;

private:
    void serve();

    size_t mostThreads_;
    mutable std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<Job> jobs_;
    size_t running_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace raytoy
