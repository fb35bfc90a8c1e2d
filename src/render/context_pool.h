#pragma once

#include <condition_variable>
#include <functional>

#include "render/render_context.h"

namespace raytoy::render {

/// Hands out GL contexts to the threads that compile. A context is free again once nothing points to it.
class ContextPool {
public:
    /// `askForContext` is called from any thread when the pool is empty. It must arrange a call of `supply`.
    explicit ContextPool(std::function<void()> askForContext) : askForContext_(std::move(askForContext)) {}

    /// Waits for a context that holds no program and is current on no thread. Null once the pool is closed.
    std::shared_ptr<RenderContext> acquire();
    /// Creates the contexts that threads are waiting for, or else `spare` free ones. Call it on the main
    /// thread, the only one where window systems allow that.
    void supply(const std::function<std::unique_ptr<GlContext>()>& makeContext, size_t spare = 0);
    void close();

private:
    std::function<void()> askForContext_;
    std::mutex mutex_;
    std::condition_variable supplied_;
    std::vector<std::shared_ptr<RenderContext>> contexts_;
    size_t waiting_ = 0;
    bool closed_ = false;
};

}  // namespace raytoy::render
