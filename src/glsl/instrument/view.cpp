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

Code offsetGroups(const Code& code) {
    Edits edits(code);
    edits.prepend(fmt::format("uniform ivec4 {};", groupsUniform));
    const std::string first = fmt::format("uvec3({}.xy, 0)", groupsUniform);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, "gl_WorkGroupID"))
            edits.replace(index, fmt::format("(gl_WorkGroupID + {})", first));
        if (code.has(index, "gl_GlobalInvocationID"))
            edits.replace(index, fmt::format("(gl_GlobalInvocationID + {} * gl_WorkGroupSize)", first));
        if (code.has(index, "gl_NumWorkGroups"))
            edits.replace(index, fmt::format("uvec3({}.zw, 1)", groupsUniform));
    }
    // gl_WorkGroupSize may be used only below the layout that gives it.
    const Outline outline(code, Outline::Extent::Globals);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (!code.has(index, "layout") || !code.has(index + 1, "(")) continue;
        const size_t close = outline.partner(index + 1);
        const Range whole = {index, close + 3};
        const bool followsFunction = !outline.functions.empty() && outline.functions[0].name < index;
        if (!followsFunction || !code.has(close + 1, "in") || !code.has(close + 2, ";")) continue;
        edits.insertBefore(outline.functions[0].returnType, spell(code, whole));
        edits.remove(whole);
    }
    return edits.apply();
}

}  // namespace

Code addView(const Code& code) {
    if (code.stage == Stage::Compute) return offsetGroups(code);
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
