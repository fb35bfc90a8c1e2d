#pragma once

#include <functional>
#include <set>

#include "project/frame_inputs.h"
#include "render/program.h"

namespace raytoy::render {

struct BuiltPass {
    ProgramText text;
    std::shared_ptr<const Program> program;
    /// The quad that `fitQuad` found. Project::quad overrides its range.
    Quad quad;
};

/// A compiled project, ready to draw. It is immutable: a reload builds a new one.
struct Pipeline {
    std::shared_ptr<const Project> project;
    /// One for each pass of the project.
    std::vector<BuiltPass> passes;
    std::map<std::shared_ptr<const Texels>, std::shared_ptr<const gl::Texture>> textures;
    /// In source order.
    Controls controls;
    /// Uniforms that would have had a control, had the driver not dropped them as unused.
    std::set<std::string> unusedNames;
    HostSetup host;
    Diagnostics warnings;
    int loopLimit = 0;
    /// Set in a variant that `specialize` has made: the pipeline that takes any values.
    std::shared_ptr<const Pipeline> general;

    /// Whether some pass has an active uniform with one of these meanings.
    bool uses(std::initializer_list<Feed> feeds) const;
    bool uses(const std::function<bool(Feed)>& isWanted) const;
    /// Whether the shader averages frames by a counter that its original host resets when the view changes.
    bool accumulates() const;
    /// Whether the driver kept the input's sampler.
    bool reads(size_t pass, const Input& input) const;
    bool feedsBack() const { return project->graph.feedsBack; }
    /// Whether time matters: to the picture, or because there is sound to play.
    bool isAnimated() const;
    /// The same where the user's keyframes, bands and devices count too.
    bool isAnimated(const Animation& animation, const LiveInputs& live) const;
    /// Whether the picture depends on the analysis of a track.
    bool analyzesSound(const Animation& animation) const;
};

using Pipelines = std::vector<std::shared_ptr<const Pipeline>>;

struct BuildOptions {
    /// Zero leaves loops unguarded.
    int loopLimit = 0;
    /// The most float literals of a stage that are read from uniforms; see glsl/instrument/live_numbers.h.
    size_t liveNumbers = 0;
    /// Earlier pipelines, whose unchanged programs and textures are reused.
    Pipelines earlier;
    /// Called only if something has to be compiled or uploaded. If it returns null, so does the build.
    ContextSource context;
};

/// Compiles every pass. Throws an Error with the diagnostics of all that fail.
std::shared_ptr<const Pipeline> buildPipeline(const std::shared_ptr<const Project>& project,
                                              const BuildOptions& options);

}  // namespace raytoy::render
