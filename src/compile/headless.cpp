#include "compile/headless.h"

#include "gl/driver.h"
#include "platform/headless.h"

namespace raytoy::compile {

Headless::Headless() {
    platform::HeadlessContext made = platform::createHeadlessContext();
    gl::loadDriver(made.loader);
    context_ = std::make_shared<render::RenderContext>(std::move(made.context), group_);
    makeShared_ = std::move(made.makeShared);
    context_->makeCurrent();
}

std::shared_ptr<render::RenderContext> Headless::makeSharedContext() {
    std::unique_ptr<GlContext> native = makeShared_();
    return native ? std::make_shared<render::RenderContext>(std::move(native), group_) : nullptr;
}

ReadyShader Headless::open(const Path& shader, const loader::ShaderOptions& options,
                           const std::map<Path, std::string>& drafts) {
    context_->makeCurrent();
    const Build build = buildShader({shader, options, drafts}, [this] { return context_; });
    return {*build.checked().loaded, build.pipeline, build.values, build.diagnostics, build.animation};
}

}  // namespace raytoy::compile
