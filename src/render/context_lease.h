#pragma once

#include "project/load_options.h"
#include "render/context_pool.h"
#include "render/pipeline.h"

namespace raytoy::render {

/// A free context, taken only when it is first needed. The thread leaves it when this goes.
class ContextLease {
public:
    explicit ContextLease(ContextPool& pool) : pool_(pool) {}
    ContextLease(const ContextLease&) = delete;
    ContextLease& operator=(const ContextLease&) = delete;
    ~ContextLease() { RenderContext::release(); }

    /// Enters it. Throws an Error once the pool is closed.
    const std::shared_ptr<RenderContext>& get();
    bool holds(const Program& program) const { return program.context == context_; }
    /// `options`, able to ask the driver about its macros.
    LoadOptions serving(LoadOptions options);

private:
    ContextPool& pool_;
    std::shared_ptr<RenderContext> context_;
};

}  // namespace raytoy::render
