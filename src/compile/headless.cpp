#include "compile/headless.h"

#include "compile/starting_values.h"
#include "gl/driver.h"
#include "platform/headless.h"

namespace raytoy::compile {

Headless::Headless() {
    platform::HeadlessContext made = platform::createHeadlessContext();
    gl::loadDriver(made.loader);
    lane_ = std::make_shared<render::Lane>(std::move(made.context));
    lane_->enter();
}

Headless::~Headless() {
    render::Lane::leave();
}

ReadyShader Headless::open(const Path& shader, const loader::ShaderOptions& options) {
    lane_->enter();
    LoadOptions load = options.load;
    load.driverMacros = render::driverDefines;
    ReadyShader ready{loader::loadShader(shader, load)};
    ready.warnings = ready.loaded.diagnostics;
    if (!ready.loaded.project) throw Error(ready.warnings);
    try {
        ready.pipeline = render::buildPipeline(
            ready.loaded.project, {.loopLimit = options.loopLimit, .lane = [this] { return lane_; }});
    } catch (const Error& error) {
        addUnique(ready.warnings, error.diagnostics());
        throw Error(ready.warnings);
    }
    addUnique(ready.warnings, ready.pipeline->warnings);
    ready.values = startingValues(ready.loaded, *ready.pipeline, options, ready.warnings);
    return ready;
}

std::shared_ptr<const render::Pipeline> buildAlone(const Path& shader, render::BorrowedLane& lane) {
    const loader::Loaded loaded = loader::loadShader(shader, lane.serving({}));
    if (!loaded.project) throw Error(loaded.diagnostics);
    return render::buildPipeline(
        loaded.project, {.loopLimit = limits::defaultLoopRounds, .lane = [&] { return lane.get(); }});
}

}  // namespace raytoy::compile
