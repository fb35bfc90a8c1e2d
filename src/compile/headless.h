#pragma once

#include "loader/loading.h"
#include "loader/shader_options.h"
#include "render/context_lease.h"
#include "render/renderer.h"

namespace raytoy::compile {

struct ReadyShader {
    loader::Loaded loaded;
    std::shared_ptr<const render::Pipeline> pipeline;
    /// From a saved PNG, then the preset, then `--set`.
    Values values;
    Diagnostics warnings;
};

/// Loads and builds on the calling thread, in a context that needs no display.
class Headless {
public:
    /// Throws an Error if there is no OpenGL 3.3.
    Headless();
    ~Headless();

    /// Throws an Error with all that is wrong, source lines included.
    ReadyShader open(const Path& shader, const loader::ShaderOptions& options);
    const std::shared_ptr<render::RenderContext>& context() const { return context_; }

private:
    std::shared_ptr<render::RenderContext> context_;
};

/// Loads and compiles a shader on the calling thread, with no options. Throws an Error.
std::shared_ptr<const render::Pipeline> buildAlone(const Path& shader, render::ContextLease& context);

}  // namespace raytoy::compile
