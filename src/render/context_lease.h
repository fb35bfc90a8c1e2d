#pragma once

#include "base/diagnostic.h"
#include "render/context_pool.h"

namespace raytoy::render {

/// A free context of the pool, taken only when it is first needed. The destructor releases it.
class ContextLease {
public:
    explicit ContextLease(ContextPool& pool) : pool_(pool) {}
    ContextLease(const ContextLease&) = delete;
    ContextLease& operator=(const ContextLease&) = delete;
    ~ContextLease() { RenderContext::release(); }

    /// Makes it current. Throws an Error once the pool is closed.
    const std::shared_ptr<RenderContext>& get() {
        if (!context_) context_ = pool_.acquire();
        if (!context_) throw Error("raytoy is closing");
        context_->makeCurrent();
        return context_;
    }

    bool is(const std::shared_ptr<RenderContext>& context) const { return context == context_; }
    ContextSource source() {
        return [this] { return get(); };
    }

private:
    ContextPool& pool_;
    std::shared_ptr<RenderContext> context_;
};

}  // namespace raytoy::render
