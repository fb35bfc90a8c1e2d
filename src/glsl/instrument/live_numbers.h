#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// The vec4 array uniforms that hold the literals, one for each stage.
constexpr std::string_view vertexNumbersUniform = "raytoy_vertexNumbers";
constexpr std::string_view fragmentNumbersUniform = "raytoy_fragmentNumbers";

struct LiveNumbers {
    Code code;
    /// Four values for each element of the uniform; empty if the code is unchanged.
    std::vector<float> values;
};

/// Makes translated code read the user's float literals from a uniform, so that two saves which differ
/// only in those give the same text. Literals that must stay constant, and those past `capacity`, remain.
LiveNumbers makeNumbersLive(const Code& code, size_t capacity);

}  // namespace raytoy::glsl
