#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// Whether the driver defines a macro, such as an extension's, for shaders of a `#version`.
using DriverMacros = std::function<bool(std::string_view name, int version)>;

struct PreprocessOptions {
    Stage stage = Stage::Fragment;
    /// The version of text that has no `#version`.
    Version version;
    /// Each `NAME` or `NAME=VALUE`.
    std::vector<std::string> defines;
    std::vector<Path> includeFolders;
    DriverMacros driverMacros;
    /// Goes on after errors, for text that is half typed or whose dialect is not known yet.
    bool forgiving = false;
};

struct Preprocessed {
    Code code;
    /// The lines of `#iChannel` and the other tool directives, from the word after the `#`.
    std::vector<Tokens> toolDirectives;
    Diagnostics warnings;
    /// Only a forgiving run lists these.
    std::vector<MacroUse> macroUses;
};

/// Preprocesses `roots` as one text, in order. The last one is the stage's main file.
Preprocessed preprocess(const std::vector<const SourceFile*>& roots, const PreprocessOptions& options,
                        const std::shared_ptr<Sources>& sources, FileSource& files);

/// The file's `#version`, if it has one that no condition surrounds and no code precedes.
std::optional<Version> declaredVersion(const SourceFile& file);

bool isToolDirective(std::string_view name);

/// Whether the directive starts one stage's section of a combined file, as `#shader vertex` does.
bool isSectionDirective(std::string_view name);

}  // namespace raytoy::glsl
