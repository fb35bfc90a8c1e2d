#pragma once

#include "convert/conversion.h"

/// The forms that are GLSL files: flat and minified.
namespace raytoy::convert {

/// How the code is made, from the plainest to what depends least on raytoy's guesses.
enum class CodeStyle {
    /// In the shader's own language and version. Only for Min.
    Own,
    /// The same with `@feed` and `@texture`.
    OwnAnnotated,
    /// GLSL 3.30, with the vertex stage as the author wrote it or left to be generated.
    Core,
    /// GLSL 3.30 with the vertex stage folded in, indices clamped and all feeds computed.
    Folded,
};

/// False for a dialect whose host supplies text, which a file of its own has to hold.
bool canKeepLanguage(const Project& project);

/// What the reopened shader must have for each pass, by the names that its uniforms have in the export.
struct ExpectedPass {
    std::vector<Input> inputs;
    std::map<std::string, Feed> feeds;
    /// The controls that are still uniforms.
    std::vector<std::string> controls;
};

struct Candidate {
    /// Without wiring, and with only the media that the text names.
    Conversion bare;
    /// For when raytoy does not connect the bare one as the original was.
    Conversion wired;
    std::vector<ExpectedPass> expected;
};

/// Minifies if `rewrites` is given, which is then as in glsl::MinifyOptions. Without `needsMedia`, no file is
/// read.
Candidate filesOf(const Original& original, CodeStyle style, std::optional<bool> rewrites,
                  bool needsMedia = true);

}  // namespace raytoy::convert
