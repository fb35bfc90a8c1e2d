#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace raytoy {

/// A mutex that threads get in the order in which they asked, so that one which unlocks and locks again lets
/// the others in.
class FairMutex {
public:
    void lock() {
        std::unique_lock guard(mutex_);
        const uint64_t ticket = issued_++;
        turn_.wait(guard, [&] { return served_ == ticket; });
    }

    void unlock() {
        const std::lock_guard guard(mutex_);
        ++served_;
        turn_.notify_all();
    }

    /// For the thread that holds it.
    bool hasWaiters() const {
        const std::lock_guard guard(mutex_);
        return issued_ > served_ + 1;
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable turn_;
    uint64_t issued_ = 0;
    uint64_t served_ = 0;
};

}  // namespace raytoy
