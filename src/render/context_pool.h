#pragma once

#include <condition_variable>
#include <functional>

#include "render/render_context.h"

namespace raytoy::render {

/// Where a pool gets its contexts from.
struct ContextFactory {
    /// A new context that shares objects with the window's, and is not current. Throws an Error if the driver
    /// refuses.
    std::function<std::unique_ptr<GlContext>()> makeShared;
    /// The window's own context, for a driver that refuses even one more.
    std::function<std::unique_ptr<GlContext>()> lendWindows;
};

/// Hands out GL contexts to the threads that compile. A context is free again once nothing points to it.
class ContextPool {
public:
    /// `askForContext` is called from any thread when the pool is empty. It must arrange a call of `supply`.
    explicit ContextPool(std::function<void()> askForContext) : askForContext_(std::move(askForContext)) {}

    /// Waits for a context that holds no program and is current on no thread. If the driver refuses to make
    /// one, it returns one that is in use, and threads take turns with it. Null once the pool is closed.
    std::shared_ptr<RenderContext> acquire();
    /// Creates the contexts that threads are waiting for, or else `spare` free ones. Call it on the main
    /// thread, the only one where window systems allow that. Returns false if a waiting thread was refused.
    bool supply(const ContextFactory& factory, size_t spare = 0);
    void close();

    /// Runs `work` on the main thread with the window's context current, in order with the other contexts.
    void useWindowContext(const std::function<void()>& work);

private:
    std::function<void()> askForContext_;
    std::shared_ptr<ShareGroup> group_ = std::make_shared<ShareGroup>();
    std::mutex mutex_;
    std::condition_variable supplied_;
    std::vector<std::shared_ptr<RenderContext>> contexts_;
    std::shared_ptr<RenderContext> lent_;
    size_t waiting_ = 0;
    size_t refusals_ = 0;
    bool closed_ = false;
};

}  // namespace raytoy::render
