#pragma once

#include <functional>
#include <initializer_list>

#include "dialects/load.h"

/// What the passes of all dialects share.
namespace raytoy::dialects {

/// What the tool that a dialect comes from does before it compiles.
struct DialectDefaults {
    /// For code without a `#version`.
    glsl::Version version;
    std::vector<std::string> defines;
    /// Adds the text that the tool puts around a stage.
    std::function<glsl::Code(glsl::Code)> supplyText;
    /// The code is Shadertoy's: it declares no uniforms, and may have `mainImage` in place of `main`.
    bool isShadertoy = false;
    /// Comes before the text of each pass.
    const glsl::SourceFile* common = nullptr;
};

/// What one pass is made from.
struct PassSource {
    std::string name;
    const glsl::SourceFile* file = nullptr;
    TabRole role = TabRole::Image;
    /// A PassOutput counts among the sources.
    std::vector<Input> inputs;
    std::vector<std::string> defines;
    /// Its own vertex shader, if the file's header names one.
    Path vertex;
};

/// Adds a pass for each source, in that order, and binds what the user and the files' directives choose. The
/// user's own buffers come before the last, and a file that a directive names before its first reader.
void buildPasses(Load& load, std::vector<PassSource> sources, const DialectDefaults& defaults,
                 Project& project);

/// The same for the shader's main file alone.
void buildMainPass(Load& load, const DialectDefaults& defaults, Project& project);

/// Adds a last pass that shows the one before it. `text` is its fragment stage.
Pass& addShowingPass(Load& load, Project& project, int version, std::string_view text);

/// The texts of one pass. `common` is left out where `file` includes it by itself.
std::vector<const glsl::SourceFile*> withCommon(const glsl::SourceFile* common, const glsl::SourceFile& file);

/// Throws an Error if the code lacks `void NAME(...)`.
void requireEntryPoint(const glsl::Code& code, std::string_view name);

void addFeeds(Pass& pass, std::initializer_list<std::pair<std::string_view, Feed>> feeds);

}  // namespace raytoy::dialects
