#include "convert/sized_buffers.h"

#include <fmt/format.h>

#include "convert/original.h"
#include "glsl/export/globals.h"
#include "glsl/translate/translate.h"
#include "render/fed_values.h"

namespace raytoy::convert {
namespace {

constexpr std::string_view cornerFunctions = R"(vec4 raytoy_textureIn(sampler2D image, vec2 size, vec2 at) {
vec2 whole = vec2(textureSize(image, 0));
return texture(image, size == whole ? at : clamp(at * size, vec2(0.5), size - 0.5) / whole);
}
vec4 raytoy_textureIn(sampler2D image, vec2 size, vec2 at, float level) { return raytoy_textureIn(image, size, at); }
ivec2 raytoy_sizeOf(sampler2D image, vec2 size, int level) { return ivec2(size); })";

}  // namespace

std::string resolutionOnShadertoy(const Original& original, size_t pass) {
    const Pass& own = original.project().passes[pass];
    if (!own.isSized()) return "iResolution";
    // The site's usual size.
    const FrameInputs inputs = {.size = {800, 450}, .values = original.values};
    const Size size = render::passSize(own, inputs);
    if (size.width > inputs.size.width || size.height > inputs.size.height) {
        throw Error(
            placeOf(own, own.name),
            fmt::format("the buffer '{}' is larger than the picture, and Shadertoy's have the picture's size",
                        own.name));
    }
    const auto side = [&](const SizeFormula& formula, const std::string& whole) {
        return formula.empty() ? whole : formula.text("iResolution.x", "iResolution.y", original.values);
    };
    return fmt::format("vec3(max(floor(vec2({}, {})), 1.0), 1.0)", side(own.width, "iResolution.x"),
                       side(own.height, "iResolution.y"));
}

glsl::Code withSizedBuffers(const Original& original, const glsl::Code& code,
                            const std::array<const Input*, 4>& channels) {
    std::map<std::string, std::string> sizes;
    for (const Input* input : channels) {
        const auto* output = input ? std::get_if<PassOutput>(&input->source) : nullptr;
        if (output && original.project().passes[output->pass].isSized())
            sizes[input->uniform] = resolutionOnShadertoy(original, output->pass) + ".xy";
    }
    if (sizes.empty()) return code;
    const glsl::Globals globals(code);
    glsl::Edits edits(code);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const glsl::SymbolId id = globals.symbolAt[index];
        if (id == glsl::noSymbol || globals.analysis[id].type.name != "sampler2D") continue;
        const glsl::Symbol& sampler = globals.analysis[id];
        const std::string name = glsl::userSpelling(std::string(sampler.name));
        const bool isParameter = sampler.kind == glsl::SymbolKind::Parameter;
        const std::string size = isParameter ? fmt::format("raytoy_{}Size", name)
                                 : sizes.contains(name)
                                     ? sizes.at(name)
                                     : fmt::format("vec2(textureSize({}, 0))", sampler.name);
        if (index == sampler.token && isParameter) edits.insertAfter(index, ", vec2 " + size);
        if (index == sampler.token) continue;
        const std::string_view called =
            code.has(index - 1, "(") && globals.symbolAt[index - 2] == glsl::noSymbol
                ? code.tokens[index - 2].text
                : "";
        if (called == "texelFetch") continue;
        if (!called.empty() && called != "texture" && called != "textureLod" && called != "textureSize")
            throw Error(
                code.locationOf(code.tokens[index - 2]),
                fmt::format("on Shadertoy, '{}' cannot read a buffer that has a size of its own", called));
        if (!called.empty())
            edits.replace(index - 2, called == "textureSize" ? "raytoy_sizeOf" : "raytoy_textureIn");
        edits.insertAfter(index, ", " + size);
    }
    edits.prepend(cornerFunctions);
    return edits.apply();
}

}  // namespace raytoy::convert
