#include "base/task.h"

#include "base/attempt.h"

namespace raytoy {

void MainThreadQueue::post(Job job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    wake_();
}

void MainThreadQueue::drain() {
    std::vector<Job> jobs;
    {
        const std::lock_guard lock(mutex_);
        jobs.swap(jobs_);
    }
    for (const Job& job : jobs) job();
}

void Task::run(Executor& executor, Work work, Ended ended) const {
    executor.post([task = *this, work = std::move(work), ended = std::move(ended)] {
        if (task.cancelled()) return;
        const Diagnostics faults = attempt([&] { work(task); });
        if (ended) task.deliver([ended, faults] { ended(faults); });
    });
}

void Task::deliver(Executor::Job result) const {
    main_->post([task = *this, result = std::move(result)] {
        if (!task.cancelled()) result();
    });
}

void Task::cancel() const {
    const std::lock_guard lock(cancellation_->mutex);
    cancellation_->requested = true;
    cancellation_->signal.notify_all();
}

bool Task::cancelled(std::chrono::milliseconds patience) const {
    std::unique_lock lock(cancellation_->mutex);
    const auto requested = [&] { return cancellation_->requested; };
    return patience.count() == 0 ? requested() : cancellation_->signal.wait_for(lock, patience, requested);
}

Task LatestTask::replace() {
    const std::lock_guard lock(mutex_);
    latest_.cancel();
    return latest_ = Task(main_);
}

}  // namespace raytoy
