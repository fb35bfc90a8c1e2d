#pragma once

#include "convert/conversion.h"

/// Questions that every form asks of the shader.
namespace raytoy::convert {

/// Where the pass first names something, or else its file.
SourceLocation placeOf(const Pass& pass, std::string_view name);

/// The inputs that the driver has kept, and those whose size or time the pass is told.
std::vector<const Input*> usedInputs(const Original& original, size_t pass);
bool isReadByAnyPass(const Original& original, size_t pass);

/// Null for a uniform that is a control, or whose guessed feed a value or a keyframe overrides.
const FedUniform* feedOf(const Original& original, size_t pass, const std::string& uniform);
/// Null unless the control has keyframes.
const Automation* keysOf(const Original& original, const Control& control);

/// Throws an Error for a control that follows the track. `target` names the form: "a web page".
void refuseBands(const Original& original, std::string_view target, Diagnostics& warnings);
/// Throws an Error for a compute pass, or one that writes images.
void refuseCompute(const Original& original);
/// For a form that cannot hold the track: throws an Error if the picture follows it, and else warns.
void refuseTrack(const Original& original, std::string_view target, Diagnostics& warnings);

/// Whether the pass is Shadertoy's kind of code, which needs no vertex stage.
bool isShadertoyPass(const Project& project, const Pass& pass);
/// `mainSound` or `mainCubemap` for such a pass, and else `otherwise`.
std::string_view entryOf(const Pass& pass, std::string_view otherwise);

}  // namespace raytoy::convert
