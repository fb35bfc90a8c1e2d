#pragma once

#include "dialects/load.h"
#include "dialects/token_scan.h"

namespace raytoy::dialects {

/// A first look at a fragment shader, with its includes and macros, from which its dialect is told.
struct ShaderTraits {
    explicit ShaderTraits(Load& load);

    bool declares(std::string_view uniform) const;
    /// Whether the uniform has one of these types, and no default or annotation that makes it a control.
    bool leavesToViewer(std::string_view uniform, std::initializer_list<std::string_view> types) const;
    /// Whether a function uses this variable, and nothing declares it.
    bool usesUndeclared(std::string_view name) const;
    /// WebGL 1 or 2, whichever code without a `#version` is written for.
    glsl::Version webVersion() const;

    /// Whether it has a browser's `precision` line, and nothing that marks it as another host's.
    bool isForBrowser() const;
    /// Call it once the shader's vertex file is known.
    void readVertexShader(Load& load);

    FileSource& files;
    const glsl::SourceFile& file;
    glsl::Code code;
    /// Without tokens if there is no vertex shader.
    glsl::Code vertex;
    std::vector<GlobalVariable> uniforms;
    std::optional<glsl::Version> declaredVersion;
    bool hasVertexShader = false;
    bool hasTabs = false;
    bool hasToolDirectives = false;
    bool hasMain = false;
    bool statesPrecision = false;
};

}  // namespace raytoy::dialects
