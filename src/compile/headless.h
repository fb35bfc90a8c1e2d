#pragma once

#include "compile/build.h"

namespace raytoy::compile {

struct ReadyShader {
    loader::Loaded loaded;
    std::shared_ptr<const render::Pipeline> pipeline;
    Values values;
    Diagnostics warnings;
    SharedAnimation animation = noAnimation();
};

/// Builds on the calling thread, in a context that needs no display.
class Headless {
public:
    /// Throws an Error if there is no OpenGL 3.3.
    Headless();
    ~Headless() { render::RenderContext::release(); }

    /// Throws an Error with all that is wrong, source lines included.
    ReadyShader open(const Path& shader, const loader::ShaderOptions& options,
                     const std::map<Path, std::string>& drafts = {});
    const std::shared_ptr<render::RenderContext>& context() const { return context_; }
    /// A further context that shares objects with that one. Null if the driver refuses.
    std::shared_ptr<render::RenderContext> makeSharedContext();

private:
    std::function<std::unique_ptr<GlContext>()> makeShared_;
    std::shared_ptr<render::ShareGroup> group_ = std::make_shared<render::ShareGroup>();
    std::shared_ptr<render::RenderContext> context_;
};

}  // namespace raytoy::compile
