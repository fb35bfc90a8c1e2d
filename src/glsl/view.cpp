#include "glsl/view.h"

#include <fmt/core.h>

#include "glsl/edits.h"

namespace raytoy::glsl {

Code addView(const Code& code) {
    Edits edits(code);
    if (code.stage == Stage::Vertex) {
        edits.prepend(fmt::format("uniform vec2 {};", shiftUniform));
        edits.wrapMain("unshifted", "", fmt::format("gl_Position.xy += {} * gl_Position.w;", shiftUniform));
        return edits.apply();
    }
    edits.prepend(fmt::format("uniform vec4 {};", viewUniform));
    const std::string seen =
        fmt::format("vec4(gl_FragCoord.xy * {0}.xy + {0}.zw, gl_FragCoord.zw)", viewUniform);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const bool redeclared = code.has(index - 1, "vec4");
        if (code.has(index, "gl_FragCoord") && !redeclared) edits.replace(index, seen);
    }
    return edits.apply();
}

}  // namespace raytoy::glsl
