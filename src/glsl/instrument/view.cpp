#include "glsl/instrument/view.h"

#include <fmt/format.h>

#include "glsl/edits.h"

namespace raytoy::glsl {
namespace {

Range fragCoordDeclaration(const Code& code) {
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (!code.has(index, "gl_FragCoord") || !code.has(index - 1, "vec4")) continue;
        const Outline outline(code, Outline::Extent::Globals);
        const std::optional<Variable> variable = outline.global("gl_FragCoord");
        return variable ? variable->declaration->range : Range{};
    }
    return {};
}

}  // namespace

Code addView(const Code& code) {
    Edits edits(code);
    if (code.stage == Stage::Vertex) {
        edits.prepend(fmt::format("uniform vec2 {};", shiftUniform));
        // A position with w = 0 fills the screen on NVIDIA's driver, but draws nothing on others.
        edits.wrapMain(
            "unshifted", "",
            fmt::format(
                "if (gl_Position.w == 0.0) gl_Position.w = 1.0;\ngl_Position.xy += {} * gl_Position.w;",
                shiftUniform));
        return edits.apply();
    }
    edits.prepend(fmt::format("uniform vec4 {};", viewUniform));
    std::string position = fmt::format("gl_FragCoord.xy * {0}.xy + {0}.zw", viewUniform);
    // The driver would flip y within the render target, which may hold only a part of the pass.
    const Range redeclared = fragCoordDeclaration(code);
    const auto says = [&](std::string_view word) {
        return spell(code, redeclared).find(word) != std::string::npos;
    };
    if (says("origin_upper_left")) {
        edits.prepend(fmt::format("uniform float {};", heightUniform));
        position = fmt::format("({}) * vec2(1, -1) + vec2(0, {})", position, heightUniform);
    }
    if (says("pixel_center_integer")) position += " - 0.5";
    edits.remove(redeclared);
    const std::string seen = fmt::format("vec4({}, gl_FragCoord.zw)", position);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "gl_FragCoord") && !redeclared.contains(index)) edits.replace(index, seen);
    }
    return edits.apply();
}

}  // namespace raytoy::glsl
