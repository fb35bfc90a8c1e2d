#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// Whether the driver defines a macro, such as an extension's, for shaders of a `#version`.
using DriverMacros = std::function<bool(std::string_view name, int version)>;

struct PreprocessOptions {
    Stage stage = Stage::Fragment;
    /// For text without a `#version`.
    Version version;
    /// Each `NAME` or `NAME=VALUE`.
    std::vector<std::string> defines;
    std::vector<Path> includeFolders;
    DriverMacros driverMacros;
    /// Passes over faults, for a look at text whose dialect is not known yet.
    bool forgiving = false;
};

struct Preprocessed {
    Code code;
    /// The lines of `#iChannel` and the other tool directives, from the word after the `#`.
    std::vector<Tokens> toolDirectives;
    Diagnostics warnings;
};

/// Runs the files through as one text, in order. The last one is the stage's main file.
Preprocessed preprocess(const std::vector<const SourceFile*>& roots, const PreprocessOptions& options,
                        const std::shared_ptr<Sources>& sources, FileSource& files);

/// The file's `#version`, if it has one that no condition surrounds and no code precedes.
std::optional<Version> declaredVersion(const SourceFile& file);

bool isToolDirective(std::string_view name);

/// `#shader vertex` and its kin start the part of a file that is for one stage.
bool isSectionDirective(std::string_view name);

}  // namespace raytoy::glsl
