#include "compile/specializer.h"

#include <utility>

#include "compile/build.h"
#include "platform/system.h"
#include "render/specialization.h"

namespace raytoy::compile {

std::shared_ptr<const render::Pipeline> Specializer::variantFor(
    const std::shared_ptr<const render::Pipeline>& general, const Values& values,
    const SharedAnimation& animation, bool wanted) {
    if (general != general_ || values != values_ || animation != animation_) {
        task_.cancel();
        general_ = general;
        values_ = values;
        animation_ = animation;
        started_ = false;
        variant_.reset();
    }
    if (!wanted || std::exchange(started_, true)) return variant_;
    // A failure only means that the general pipeline goes on.
    task_.start([this, general, values, animation](const Task& task) {
        constexpr std::chrono::milliseconds rest(700);
        if (task.cancelled(rest)) return;
        platform::lowerThreadPriority();
        std::shared_ptr<const render::Pipeline> variant;
        {
            render::ContextLease lease(contexts_);
            variant = render::specialize(general, values, *animation, lease.source());
            if (variant == general) return;
            warmUpNewPrograms(variant, lease);
        }
        task.deliver([this, variant] { variant_ = variant; });
    });
    return nullptr;
}

}  // namespace raytoy::compile
