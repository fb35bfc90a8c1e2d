#pragma once

#include "glsl/code.h"

namespace raytoy::glsl {

/// The attribute locations of the quad: positions (x, y, 0, 1) within -1..1, and (u, v, 0, 1) within 0..1.
/// They are `gl_Vertex` and `gl_MultiTexCoord0`, to which the dialects map every other attribute.
constexpr int positionLocation = 0;
constexpr int texcoordLocation = 1;

/// A translated fragment stage has one output, declared `layout(location = 0) out vec4 raytoy_color;`
/// and assigned once, at the end of `main`.
constexpr std::string_view colorOutput = "raytoy_color";

/// Rewrites any version of GLSL as core GLSL of `code.version.target()`. With `browser`, what GLSL leaves
/// undefined behaves as it does in a web browser. The user's tokens keep their source locations.
Code translate(const Code& code, bool browser);

/// Throws an Error that names an input which the fragment stage reads and the vertex stage never writes,
/// or writes with another type. Both are untranslated.
void checkVaryings(const Code& vertex, const Code& fragment);

/// `text` with each name that `translate` changed spelled as the user wrote it.
std::string userSpelling(std::string text);

}  // namespace raytoy::glsl
