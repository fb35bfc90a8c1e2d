#pragma once

#include "dialects/shader_files.h"
#include "glsl/semantic/analysis.h"
#include "project/load_options.h"
#include "project/project.h"

namespace raytoy::dialects {

/// What one stage of a pass is preprocessed from.
struct StageRecipe {
    std::vector<const glsl::SourceFile*> roots;
    glsl::PreprocessOptions options;
    bool isShadertoy = false;
};

/// One reading of a shader: what it is given, and what it has gathered, which outlasts a failure.
struct Load {
    FileSource& files;
    LoadOptions options;
    std::shared_ptr<glsl::Sources> sources = std::make_shared<glsl::Sources>();
    Diagnostics warnings;
    /// The README, or what an export says of itself.
    std::string notes;
    ShaderFiles shader;
    /// The shader shows signs of a host program other than raytoy, which makes bolder guesses safe.
    bool hostSeen = false;
    /// False where the shader's format says what its samplers read, so that an open one is meant to be.
    bool guessesInputs = true;
    /// A sampler is the same in all passes, so the user's choice for one pass holds for the others.
    bool passesShareSamplers = false;
    /// For `analyzeProject`: the stages that were met, and what the dialect's host program declares for them.
    std::vector<StageRecipe> stages;
    glsl::HostText fragmentHost;
    glsl::HostText vertexHost;

    const glsl::SourceFile& open(const Path& path) { return sources->open(path, files); }
    void warn(SourceLocation place, std::string message) {
        addUnique(warnings, {warningAt(std::move(place), std::move(message))});
    }
};

/// Reads the folder, shader or export at `path`, in the dialect that the options name or else that its code
/// is in. Throws an Error for a fault in the files, and a UsageError for one in the options.
Project readProject(const Path& path, Load& load);

struct DialectName {
    /// As `--dialect` takes it, and as the panel shows it.
    std::string_view name;
    std::string_view label;
};

/// Every dialect, the catch-all first.
std::vector<DialectName> dialectNames();

}  // namespace raytoy::dialects
