#include "render/context_pool.h"

#include <algorithm>

#include "base/attempt.h"

namespace raytoy::render {
namespace {

bool isFree(const std::shared_ptr<RenderContext>& context) {
    return context.use_count() == 1;
}

}  // namespace

std::shared_ptr<RenderContext> ContextPool::acquire() {
    std::unique_lock lock(mutex_);
    ++waiting_;
    for (const size_t refusalsBefore = refusals_; !closed_;) {
        const auto least =
            std::ranges::min_element(contexts_, {}, [](const auto& each) { return each.use_count(); });
        if (least != contexts_.end() && (isFree(*least) || refusals_ > refusalsBefore)) {
            --waiting_;
            return *least;
        }
        askForContext_();
        supplied_.wait(lock);
    }
    return nullptr;
}

bool ContextPool::supply(const ContextFactory& factory, size_t spare) {
    std::unique_lock lock(mutex_);
    const auto freeCount = [&] {
        return static_cast<size_t>(std::count_if(contexts_.begin(), contexts_.end(), isFree));
    };
    bool refused = false;
    // A driver that has refused once is not asked for spares.
    while (!closed_ && !refused && freeCount() < std::max(waiting_, refusals_ > 0 ? 0 : spare)) {
        lock.unlock();
        std::unique_ptr<GlContext> native;
        refused = !attempt([&] { native = factory.makeShared(); }).empty();
        lock.lock();
        if (refused) ++refusals_;
        if (native) contexts_.push_back(std::make_shared<RenderContext>(std::move(native), group_));
    }
    if (refused && contexts_.empty()) {
        std::unique_ptr<GlContext> native = factory.lendWindows();
        native->release();
        lent_ = contexts_.emplace_back(std::make_shared<RenderContext>(std::move(native), group_));
    }
    supplied_.notify_all();
    return !refused || waiting_ == 0;
}

void ContextPool::useWindowContext(const std::function<void()>& work) {
    if (!lent_) {
        group_->waitForOthers(this);
        work();
        return group_->signalWindow();
    }
    lent_->makeCurrent();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const Diagnostics faults = attempt(work);
    group_->signalWindow();
    RenderContext::release();
    if (!faults.empty()) throw Error(faults);
}

void ContextPool::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    supplied_.notify_all();
}

}  // namespace raytoy::render
