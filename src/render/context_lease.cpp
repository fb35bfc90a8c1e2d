#include "render/context_lease.h"

#include "base/diagnostic.h"

namespace raytoy::render {

const std::shared_ptr<Lane>& BorrowedLane::get() {
    if (!lane_) lane_ = pool_.acquire();
    if (!lane_) throw Error("raytoy is closing");
    lane_->enter();
    return lane_;
}

LoadOptions BorrowedLane::serving(LoadOptions options) {
    options.driverMacros = [this](std::string_view macro, int version) {
        get();
        return driverDefines(macro, version);
    };
    return options;
}

}  // namespace raytoy::render
