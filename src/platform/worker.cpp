#include "platform/worker.h"

#include <algorithm>

namespace raytoy {

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    posted_.notify_all();
    threads_.clear();
}

void Worker::post(Job job) {
    const std::lock_guard lock(mutex_);
    if (closing_) return;
    jobs_.push_back(std::move(job));
    if (threads_.size() < std::min(mostThreads_, running_ + jobs_.size()))
        threads_.emplace_back([this] { serve(); });
    posted_.notify_one();
}

bool Worker::busy() const {
    const std::lock_guard lock(mutex_);
    return running_ > 0 || !jobs_.empty();
}

void Worker::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        posted_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
        if (closing_) return;
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        ++running_;
        lock.unlock();
        job();
        job = nullptr;
        lock.lock();
        --running_;
    }
}

}  // namespace raytoy
