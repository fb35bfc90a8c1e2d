#include "compile/headless.h"

#include "gl/driver.h"
#include "platform/headless.h"

namespace raytoy::compile {

Headless::Headless() {
    platform::HeadlessContext made = platform::createHeadlessContext();
    gl::loadDriver(made.loader);
    context_ = std::make_shared<render::RenderContext>(std::move(made.context));
    context_->makeCurrent();
}

ReadyShader Headless::open(const Path& shader, const loader::ShaderOptions& options) {
    context_->makeCurrent();
    const Build build = buildShader({shader, options}, [this] { return context_; });
    return {*build.checked().loaded, build.pipeline, build.values, build.diagnostics};
}

}  // namespace raytoy::compile
