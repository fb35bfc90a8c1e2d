#pragma once

#include "base/task.h"
#include "render/context_pool.h"
#include "render/pipeline.h"

namespace raytoy::compile {

/// Compiles a pipeline's controls in as constants, in the background, once they have rested.
class Specializer {
public:
    Specializer(Executor& idle, Executor& main, render::ContextPool& contexts)
        : contexts_(contexts), task_(idle, main) {}

    /// Returns the variant for just this pipeline, these values and this animation, or null while there is
    /// none. One is compiled only if it is `wanted`.
    std::shared_ptr<const render::Pipeline> variantFor(const std::shared_ptr<const render::Pipeline>& general,
                                                       const Values& values, const SharedAnimation& animation,
                                                       bool wanted);
    void stop() { variantFor(nullptr, {}, noAnimation(), false); }

private:
    render::ContextPool& contexts_;
    std::shared_ptr<const render::Pipeline> general_;
    Values values_;
    SharedAnimation animation_;
    bool started_ = false;
    std::shared_ptr<const render::Pipeline> variant_;
    LatestTask task_;
};

}  // namespace raytoy::compile
