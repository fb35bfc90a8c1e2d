#pragma once

#include "convert/uniform_binding.h"
#include "glsl/export/vertex_folding.h"
#include "glsl/translate/translate.h"

/// The steps from a pass to exported code that the forms share.
namespace raytoy::convert {

/// Only what `entry` needs, with a declaration for each uniform and varying.
glsl::Code neededCode(const glsl::Code& stage, std::string_view entry, bool keepsMainFile = false);

/// Translates, and drops what that has supplied in vain. The result is GLSL 3.30 if the code needs nothing
/// later, and always if it is for the web.
glsl::Code translatedCode(glsl::Code stage, const glsl::ExportTranslation& options,
                          bool keepsMainFile = false);

/// Declares `iResolution` at the top, for code that has gained a use of it.
glsl::Code withResolution(const glsl::Code& code);

struct FoldedPass {
    /// Its vertex stage is folded in if `interpolates`; see glsl::interpolateFunction.
    BoundStage stage;
    bool interpolates = false;
};

/// A pass's `main` as one translated stage that needs no other.
FoldedPass foldedPass(const Original& original, size_t pass, const BindingStyle& style,
                      const glsl::ExportTranslation& options);

}  // namespace raytoy::convert
