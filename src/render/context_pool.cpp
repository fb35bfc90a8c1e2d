#include "render/context_pool.h"

#include <algorithm>

namespace raytoy::render {
namespace {

bool isFree(const std::shared_ptr<RenderContext>& context) {
    return context.use_count() == 1;
}

}  // namespace

std::shared_ptr<RenderContext> ContextPool::acquire() {
    std::unique_lock lock(mutex_);
    ++waiting_;
    while (!closed_) {
        const auto free = std::find_if(contexts_.begin(), contexts_.end(), isFree);
        if (free != contexts_.end()) {
            --waiting_;
            return *free;
        }
        askForContext_();
        supplied_.wait(lock);
    }
    return nullptr;
}

void ContextPool::supply(const std::function<std::unique_ptr<GlContext>()>& makeContext, size_t spare) {
    std::unique_lock lock(mutex_);
    const auto freeCount = [&] {
        return static_cast<size_t>(std::count_if(contexts_.begin(), contexts_.end(), isFree));
    };
    while (!closed_ && freeCount() < std::max(waiting_, spare)) {
        lock.unlock();
        std::unique_ptr<GlContext> native = makeContext();
        lock.lock();
        contexts_.push_back(std::make_shared<RenderContext>(
            std::move(native), contexts_.empty() ? nullptr : contexts_[0].get()));
    }
    supplied_.notify_all();
}

void ContextPool::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    supplied_.notify_all();
}

}  // namespace raytoy::render
