#include "render/context_lease.h"

#include "base/diagnostic.h"

namespace raytoy::render {

const std::shared_ptr<RenderContext>& ContextLease::get() {
    if (!context_) context_ = pool_.acquire();
    if (!context_) throw Error("raytoy is closing");
    context_->makeCurrent();
    return context_;
}

LoadOptions ContextLease::serving(LoadOptions options) {
    options.driverMacros = [this](std::string_view macro, int version) {
        get();
        return driverDefines(macro, version);
    };
    return options;
}

}  // namespace raytoy::render
