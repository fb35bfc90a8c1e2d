#include "render/context_pool.h"

#include <algorithm>

namespace raytoy::render {
namespace {

bool isFree(const std::shared_ptr<Lane>& lane) {
    return lane.use_count() == 1;
}

}  // namespace

std::shared_ptr<Lane> LanePool::acquire() {
    std::unique_lock lock(mutex_);
    ++waiting_;
    while (!closed_) {
        const auto free = std::find_if(lanes_.begin(), lanes_.end(), isFree);
        if (free != lanes_.end()) {
            --waiting_;
            return *free;
        }
        askForLane_();
        supplied_.wait(lock);
    }
    return nullptr;
}

void LanePool::supply(const std::function<std::unique_ptr<GlContext>()>& makeContext, size_t spare) {
    std::unique_lock lock(mutex_);
    const auto freeCount = [&] {
        return static_cast<size_t>(std::count_if(lanes_.begin(), lanes_.end(), isFree));
    };
    while (!closed_ && freeCount() < std::max(waiting_, spare)) {
        lock.unlock();
        std::unique_ptr<GlContext> context = makeContext();
        lock.lock();
        lanes_.push_back(
            std::make_shared<Lane>(std::move(context), lanes_.empty() ? nullptr : lanes_[0].get()));
    }
    supplied_.notify_all();
}

void LanePool::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    supplied_.notify_all();
}

}  // namespace raytoy::render
