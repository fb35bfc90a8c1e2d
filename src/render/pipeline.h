#pragma once

#include <functional>
#include <set>

#include "project/control.h"
#include "render/program.h"

namespace raytoy::render {

struct BuiltPass {
    ProgramText text;
    std::shared_ptr<const Program> program;
    /// As measured; Project::quad overrides its range.
    Quad quad;
};

/// A project that is ready to draw. It never changes: a reload builds another.
struct Pipeline {
    std::shared_ptr<const Project> project;
    /// One for each of the project's.
    std::vector<BuiltPass> passes;
    std::map<std::shared_ptr<const Texels>, std::shared_ptr<const gl::Texture>> textures;
    /// In source order.
    Controls controls;
    /// Uniforms that would have had a control, had the driver not dropped them as unused.
    std::set<std::string> unusedNames;
    HostSetup host;
    Diagnostics warnings;
    int loopLimit = 0;

    /// Whether a uniform that some pass really uses gets one of these.
    bool uses(std::initializer_list<Feed> feeds) const;
    bool uses(const std::function<bool(Feed)>& isWanted) const;
    /// Whether it averages its frames by a count that its host would start again when the view changes.
    bool accumulates() const;
    /// Whether the driver kept the input's sampler.
    bool reads(size_t pass, const Input& input) const;
    bool feedsBack() const { return project->graph.feedsBack; }
    bool isAnimated() const;
};

using Pipelines = std::vector<std::shared_ptr<const Pipeline>>;

struct BuildOptions {
    /// Zero leaves loops unguarded.
    int loopLimit = 0;
    /// How many float literals of a stage, at most, are read from uniforms; see glsl/live_numbers.h.
    size_t liveNumbers = 0;
    /// Their programs and textures are used again where they fit.
    Pipelines earlier;
    /// Called only if something has to be compiled or uploaded. If it returns null, so does the build.
    ContextSource context;
};

/// Throws an Error with the faults of all passes.
std::shared_ptr<const Pipeline> buildPipeline(const std::shared_ptr<const Project>& project,
                                              const BuildOptions& options);

}  // namespace raytoy::render
