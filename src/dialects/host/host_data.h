#pragma once

#include "dialects/load.h"

/// What a shader wants of its host that is more than plain uniforms.
namespace raytoy::dialects {

/// Throws an Error that says what the code is, if it is no fragment shader or cannot run without its host.
void refuseOtherKinds(const glsl::Code& fragment);

/// `name` is the token that declares the data, and `what` is its kind: "an image".
void warnOfHostData(Load& load, const glsl::Code& code, size_t name, std::string_view what);

/// Makes the members of uniform blocks plain uniforms, which can be fed and turned. Warns of the blocks,
/// buffers and samplers whose data only the host has.
glsl::Code withoutUniformBlocks(Load& load, glsl::Code code);

/// The size that a shader with no uniform for it has in its text, if that is a display's.
std::optional<Size> sizeInText(const glsl::Code& fragment);

}  // namespace raytoy::dialects
