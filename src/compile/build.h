#pragma once

#include "loader/loading.h"
#include "loader/shader_options.h"
#include "render/context_lease.h"
#include "render/pipeline.h"

/// The one way from a shader's path to a pipeline, for the window, thumbnails, the wipe and the commands.
namespace raytoy::compile {

struct BuildRequest {
    Path shader;
    loader::ShaderOptions options;
    /// Unsaved text, which takes the place of the files of these names.
    std::map<Path, std::string> drafts;
    /// The stored choices that the user has taken back in the panel.
    Wiring dropped;
};

/// Usage means that the options are wrong, and System that the machine failed, as by running out of memory.
enum class Failure { None, Usage, Source, System };

struct Build {
    /// Null if the load threw.
    std::shared_ptr<const loader::Loaded> loaded;
    /// Null if the shader failed or the build was given up. A wrong `--set` or `--preset` leaves it usable.
    std::shared_ptr<const render::Pipeline> pipeline;
    /// From a saved PNG, then the preset, then `--set`.
    Values values;
    /// What is stored, then `--key`.
    SharedAnimation animation = noAnimation();
    Diagnostics diagnostics;
    Failure failure = Failure::None;
    /// It reads its numbers from uniforms, and the plain build follows.
    bool provisional = false;

    /// Throws a UsageError or an Error with the diagnostics if it failed.
    const Build& checked() const;
};

struct BuildSteps {
    /// Their decoded images, programs and textures are used again where they fit.
    Build earlier;
    /// Called once the files are read, even if they have faults. False ends the build there.
    std::function<bool(const Build&)> afterLoad;
    /// Called before the first compile or upload, if any is needed. False gives the build up.
    std::function<bool(const Build&)> beforeCompile;
};

/// Loads and compiles on the calling thread, and never throws. `context` is asked only if the driver is
/// needed.
Build buildShader(const BuildRequest& request, const render::ContextSource& context,
                  const BuildSteps& steps = {});

/// The same without the compile.
Build loadShader(const BuildRequest& request, const render::ContextSource& context);

/// Draws a pixel with each program that was compiled in the lease's context, since drivers do much of their
/// compiling at the first draw.
void warmUpNewPrograms(const std::shared_ptr<const render::Pipeline>& pipeline,
                       const render::ContextLease& lease);

}  // namespace raytoy::compile
