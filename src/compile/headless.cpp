#include "compile/headless.h"

#include "compile/starting_values.h"
#include "gl/driver.h"
#include "platform/headless.h"

namespace raytoy::compile {

Headless::Headless() {
    platform::HeadlessContext made = platform::createHeadlessContext();
    gl::loadDriver(made.loader);
    context_ = std::make_shared<render::RenderContext>(std::move(made.context));
    context_->makeCurrent();
}

Headless::~Headless() {
    render::RenderContext::release();
}

ReadyShader Headless::open(const Path& shader, const loader::ShaderOptions& options) {
    context_->makeCurrent();
    LoadOptions load = options.load;
    load.driverMacros = render::driverDefines;
    ReadyShader ready{loader::loadShader(shader, load)};
    ready.warnings = ready.loaded.diagnostics;
    if (!ready.loaded.project) throw Error(ready.warnings);
    try {
        ready.pipeline = render::buildPipeline(
            ready.loaded.project, {.loopLimit = options.loopLimit, .context = [this] { return context_; }});
    } catch (const Error& error) {
        addUnique(ready.warnings, error.diagnostics());
        throw Error(ready.warnings);
    }
    addUnique(ready.warnings, ready.pipeline->warnings);
    ready.values = startingValues(ready.loaded, *ready.pipeline, options, ready.warnings);
    return ready;
}

std::shared_ptr<const render::Pipeline> buildAlone(const Path& shader, render::ContextLease& context) {
    const loader::Loaded loaded = loader::loadShader(shader, context.serving({}));
    if (!loaded.project) throw Error(loaded.diagnostics);
    return render::buildPipeline(
        loaded.project, {.loopLimit = limits::defaultLoopRounds, .context = [&] { return context.get(); }});
}

}  // namespace raytoy::compile
