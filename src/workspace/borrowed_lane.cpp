#include "workspace/borrowed_lane.h"

#include "base/stated_limits.h"
#include "workspace/loading.h"

namespace raytoy::workspace {

const std::shared_ptr<render::Lane>& BorrowedLane::get() {
    if (!lane_) lane_ = pool_.acquire();
    if (!lane_) throw Error("raytoy is closing");
    lane_->enter();
    return lane_;
}

LoadOptions BorrowedLane::serving(LoadOptions options) {
    options.driverMacros = [this](std::string_view macro, int version) {
        get();
        return render::driverDefines(macro, version);
    };
    return options;
}

std::shared_ptr<const render::Pipeline> buildAlone(const Path& shader, BorrowedLane& lane) {
    const Loaded loaded = loadShader(shader, lane.serving({}));
    if (!loaded.project) throw Error(loaded.diagnostics);
    return render::buildPipeline(
        loaded.project, {.loopLimit = limits::defaultLoopRounds, .lane = [&] { return lane.get(); }});
}

}  // namespace raytoy::workspace
