#pragma once

#include "base/task.h"

namespace raytoy::test {

/// Runs a job only when the test says so.
class ManualExecutor : public Executor {
public:
    void post(Job job) override {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }

    /// By the order of posting.
    void run(size_t index) {
        std::unique_lock lock(mutex_);
        const Job job = std::move(jobs_.at(index));
        lock.unlock();
        job();
    }

    size_t posted() {
        const std::lock_guard lock(mutex_);
        return jobs_.size();
    }

private:
    std::mutex mutex_;
    std::vector<Job> jobs_;
};

}  // namespace raytoy::test
