#pragma once

#include <condition_variable>
#include <functional>

#include "render/render_context.h"

namespace raytoy::render {

/// Hands out contexts to the threads that compile. A context is free again once nothing points to it.
class ContextPool {
public:
    /// `askForContext` is called, from any thread, when `supply` should be.
    explicit ContextPool(std::function<void()> askForContext) : askForContext_(std::move(askForContext)) {}

    /// A context that no program lives in and no thread is in. Waits for one; null once the pool is closed.
    std::shared_ptr<RenderContext> acquire();
    /// Makes the contexts that are waited for, or else `spare` free ones. Windowing systems allow that on the
    /// main thread only.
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
