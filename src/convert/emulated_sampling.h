#pragma once

#include "convert/conversion.h"

/// Shadertoy's buffers have the picture's size, so a smaller pass draws into the lower left corner of one.
/// Its channels cannot repeat in mirror image either. The code that reads them makes up for both.
namespace raytoy::convert {

/// A vec3 expression for the size of the pass. Throws an Error for one that is larger than the picture.
std::string resolutionOnShadertoy(const Original& original, size_t pass);

/// If the code reads such a channel, each sampler is passed on with a description, which its look-ups obey.
glsl::Code withEmulatedSampling(const Original& original, const glsl::Code& code,
                                const std::array<const Input*, 4>& channels);

}  // namespace raytoy::convert
