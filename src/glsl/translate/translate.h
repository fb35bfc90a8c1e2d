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

/// For code that leaves raytoy, and that people will read.
struct ExportTranslation {
    /// The function that the host calls. What must run first is put at the start of its body.
    std::string_view entry = "main";
    /// As in `translate`. The clamps are the least readable part of that, and seldom matter.
    bool browser = false;
    bool clampsIndices = false;
    /// The result will run in WebGL 2, which zeroes variables and has the packing functions.
    bool isForWeb = false;
};

/// Like `translate`, but an output that is a single vec4 stays as it is, and the result states its new
/// version.
Code translateForExport(const Code& code, const ExportTranslation& options);

/// Throws an Error that names an input which the fragment stage reads and the vertex stage never writes,
/// or writes with another type. Both are untranslated.
void checkVaryings(const Code& vertex, const Code& fragment);

/// `text` with each name that `translate` changed spelled as the user wrote it.
std::string userSpelling(std::string text);

}  // namespace raytoy::glsl
