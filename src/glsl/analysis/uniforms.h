#pragma once

#include "glsl/analysis/annotation.h"
#include "glsl/analysis/outline.h"

namespace raytoy::glsl {

/// The annotation in the comment that ends the line of the token at `index`.
Annotation annotationAt(const Code& code, size_t index);

/// The file name that `@texture` gives on the line of `token`, as a view into its source file.
std::string_view textureSpelling(const Sources& sources, const Token& token);

struct Uniform {
    /// A struct's member is named like `light.color`. The name has no array indices.
    std::string name;
    std::string type;
    SourceLocation place;
    Annotation annotation;
    bool hasDefault = false;
    /// Whether the uniform is an array, or a member of an array's element.
    bool inArray = false;
    /// That array's name, and its length; zero if that is unknown, or if the uniform lies in several.
    std::string array;
    int length = 0;
};

/// The declared uniforms, in source order.
std::vector<Uniform> declaredUniforms(const Code& code);

/// The components of each default value, by uniform name.
using UniformDefaults = std::map<std::string, std::vector<double>>;

/// Moves each initializer that is plain numbers from the code to `defaults`, so that a changed default
/// needs no compile.
Code takeUniformDefaults(Code code, UniformDefaults& defaults);

}  // namespace raytoy::glsl
