#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// A vec4 in the fragment stage: the shader sees `gl_FragCoord.xy * view.xy + view.zw`.
constexpr std::string_view viewUniform = "raytoy_view";
/// A float in the fragment stage: the height of the whole pass, for `layout(origin_upper_left)`.
constexpr std::string_view heightUniform = "raytoy_height";
/// A vec2 in the vertex stage: added to the position, in clip space over w, which moves the varyings.
constexpr std::string_view shiftUniform = "raytoy_shift";

/// An ivec4 in a compute stage: the first work group of this dispatch, and the number in the whole pass.
constexpr std::string_view groupsUniform = "raytoy_groups";

/// Lets one translated program draw coarse previews, jittered samples and bands of a poster, and lets a
/// compute stage run in slices.
Code addView(const Code& code);

}  // namespace raytoy::glsl
