#pragma once

#include "glsl/assist/names.h"

namespace raytoy::glsl {

/// As one line of GLSL: `uniform float speed`, `float map(vec3 p)` or `#define TAU 6.283`.
std::string declarationOf(const Named& named);
/// The comment beside or above the definition, or raytoy's own words for what is supplied.
std::string helpOf(const ShaderAnalysis& shader, const Named& named);

struct Hover {
    Span span;
    /// GLSL, on one line or several.
    std::string code;
    std::string help;
};

/// Describes a name, a built-in function or a keyword, and gives the type of anything else.
std::optional<Hover> hoverAt(const ShaderAnalysis& shader, Place place);

struct CallSignature {
    std::string text;
    /// Where each parameter is in `text`.
    std::vector<Range> parameters;
    std::string help;
};

struct Signatures {
    std::vector<CallSignature> forms;
    /// The form that fits best, and the argument that `place` is in.
    size_t form = 0;
    size_t argument = 0;
};

/// The forms of the innermost call around `place`. The file may be newer than the analysed one of its name.
std::optional<Signatures> signaturesAt(const ShaderAnalysis& shader, Place place);

}  // namespace raytoy::glsl
