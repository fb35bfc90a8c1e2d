#pragma once

#include "render/renderer.h"
#include "workspace/loading.h"
#include "workspace/shader_options.h"

namespace raytoy::workspace {

struct ReadyShader {
    Loaded loaded;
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
    ReadyShader open(const Path& shader, const ShaderOptions& options);
    const std::shared_ptr<render::Lane>& lane() const { return lane_; }

private:
    std::shared_ptr<render::Lane> lane_;
};

}  // namespace raytoy::workspace
