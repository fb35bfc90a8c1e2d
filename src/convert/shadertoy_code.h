#pragma once

#include "convert/conversion.h"

namespace raytoy::convert {

struct ShadertoyCode {
    /// It declares the site's uniforms, which a tab must not do, so that it can be analysed.
    glsl::Code code;
    std::string_view entry;
    /// What each of the four channels reads; null if nothing.
    std::array<const Input*, 4> channels{};
};

/// One pass as the code of a tab. Throws an Error for what WebGL 2 or the site lacks. With `keepsUnused`, a
/// shader that is Shadertoy's already keeps all of its own functions.
ShadertoyCode shadertoyCodeOf(const Original& original, size_t pass, bool keepsUnused);

/// Takes the declarations of uniforms out of the code, and returns them.
std::string takeUniforms(glsl::Code& code);

}  // namespace raytoy::convert
