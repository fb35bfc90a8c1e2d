#include "dialects/host/rectangle_textures.h"

#include <fmt/format.h>

#include "dialects/host/usage.h"
#include "dialects/token_scan.h"
#include "glsl/edits.h"

namespace raytoy::dialects {
namespace {

constexpr std::string_view rectangleType = "sampler2DRect";
constexpr std::string_view rectangleSize = "raytoy_rectangleSize";

/// Uniforms and parameters.
Names rectangleSamplers(const glsl::Code& code) {
    Names names;
    for (size_t index = 1; index < code.tokens.size(); ++index) {
        if (code.has(index - 1, rectangleType)) names.insert(code.tokens[index].text);
    }
    for (const GlobalVariable& uniform : globalsWith(code, "uniform")) {
        if (uniform.type == rectangleType) names.insert(uniform.name);
    }
    return names;
}

void rewriteLookUp(const Usage& usage, size_t callee, glsl::Edits& edits) {
    const glsl::Code& code = usage.code();
    const std::vector<glsl::Range> arguments = usage.argumentsAt(callee + 1);
    if (code.has(callee, "textureSize") && arguments.size() == 1) {
        edits.remove({callee, arguments[0].end});
        edits.replace(arguments[0].end, fmt::format("ivec2({})", rectangleSize));
    }
    if (arguments.size() != 2 || arguments[1].empty()) return;
    const bool fetches = code.has(callee, "texelFetch");
    if (!fetches && !code.has(callee, "texture") && !code.has(callee, "texture2DRect")) return;
    if (!code.has(callee, "texture")) edits.replace(callee, fetches ? "texture" : "texture2D");
    edits.surround(arguments[1], "(vec2(", fmt::format(") + {}) / {}", fetches ? ".5" : "0.", rectangleSize));
}

}  // namespace

glsl::Code withoutRectangleSamplers(glsl::Code code) {
    if (!mentions(code, rectangleType)) return code;
    const Usage usage(code);
    const Names samplers = rectangleSamplers(code);
    glsl::Edits edits(code);
    edits.prepend(fmt::format("uniform vec2 {};", rectangleSize));
    for (size_t index = 0; index + 2 < code.tokens.size(); ++index) {
        if (code.has(index, rectangleType)) edits.replace(index, "sampler2D");
        if (code.has(index + 1, "(") && samplers.contains(code.tokens[index + 2].text))
            rewriteLookUp(usage, index, edits);
    }
    return edits.apply();
}

void scaleTexcoordsForRectangles(Pass& pass) {
    const bool inVertex = mentions(pass.vertex, rectangleSize);
    if (!inVertex && !mentions(pass.fragment, rectangleSize)) return;
    pass.feeds[std::string(rectangleSize)] = {Feed::Resolution};
    glsl::Edits edits(pass.vertex);
    if (!inVertex) edits.prepend(fmt::format("uniform vec2 {};", rectangleSize));
    for (size_t index = 0; index < pass.vertex.tokens.size(); ++index) {
        if (pass.vertex.has(index, "gl_MultiTexCoord0"))
            edits.surround({index, index + 1}, "(", fmt::format("* vec4({}, 1, 1))", rectangleSize));
    }
    pass.vertex = edits.apply();
}

}  // namespace raytoy::dialects
