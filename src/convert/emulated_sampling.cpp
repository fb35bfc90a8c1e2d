#include "convert/emulated_sampling.h"

#include <fmt/format.h>

#include "convert/original.h"
#include "glsl/export/globals.h"
#include "glsl/translate/translate.h"
#include "render/fed_values.h"

namespace raytoy::convert {
namespace {

/// `part` is the size of the corner that is used, and 1 if it repeats in mirror image.
constexpr std::string_view samplingFunctions = R"(vec2 raytoy_placeIn(sampler2D image, vec3 part, vec2 at) {
vec2 whole = vec2(textureSize(image, 0));
if (part.z > 0.0) at = abs(mod(at + 1.0, 2.0) - 1.0);
return part.xy == whole ? at : clamp(at * part.xy, vec2(0.5), part.xy - 0.5) / whole;
}
ivec2 raytoy_sizeOf(sampler2D image, vec3 part, int level) { return max(ivec2(part.xy) >> level, 1); })";

std::string partOfSampler(std::string_view sampler, const std::string& size, bool mirrors) {
    return fmt::format("vec3({}, {}.0)", size.empty() ? fmt::format("textureSize({}, 0)", sampler) : size,
                       mirrors ? 1 : 0);
}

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

glsl::Code withEmulatedSampling(const Original& original, const glsl::Code& code,
                                const std::array<const Input*, 4>& channels) {
    // By sampler: its size if that is not its texture's, and whether it mirrors.
    std::map<std::string, std::pair<std::string, bool>> emulated;
    for (const Input* input : channels) {
        const auto* output = input ? std::get_if<PassOutput>(&input->source) : nullptr;
        if (output && original.project().passes[output->pass].isSized())
            emulated[input->uniform].first = resolutionOnShadertoy(original, output->pass) + ".xy";
        if (input && input->sampling.wrap == Wrap::Mirror) emulated[input->uniform].second = true;
    }
    if (emulated.empty()) return code;
    const glsl::Globals globals(code);
    const glsl::Outline outline(code);
    glsl::Edits edits(code);
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        const glsl::SymbolId id = globals.symbolAt[index];
        if (id == glsl::noSymbol || globals.analysis[id].type.name != "sampler2D") continue;
        const glsl::Symbol& sampler = globals.analysis[id];
        const std::string name = glsl::userSpelling(std::string(sampler.name));
        const bool isParameter = sampler.kind == glsl::SymbolKind::Parameter;
        const auto [size, mirrors] =
            emulated.contains(name) ? emulated.at(name) : std::pair<std::string, bool>();
        const std::string part =
            isParameter ? fmt::format("raytoy_{}Part", name) : partOfSampler(sampler.name, size, mirrors);
        if (index == sampler.token && isParameter) edits.insertAfter(index, ", vec3 " + part);
        if (index == sampler.token) continue;
        const bool isLookUp = code.has(index - 1, "(") && globals.symbolAt[index - 2] == glsl::noSymbol;
        const std::string_view called = isLookUp ? code.tokens[index - 2].text : "";
        if (called == "texture" || called == "textureLod") {
            edits.surround(outline.arguments(index - 1).at(1),
                           fmt::format("raytoy_placeIn({}, {}, ", sampler.name, part), ")");
        } else if (called.empty() || called == "textureSize") {
            if (isLookUp) edits.replace(index - 2, "raytoy_sizeOf");
            edits.insertAfter(index, ", " + part);
        } else if (called != "texelFetch" && (isParameter || emulated.contains(name))) {
            throw Error(code.locationOf(code.tokens[index]),
                        fmt::format("on Shadertoy, '{}' cannot read '{}', as a buffer's own size and a "
                                    "mirrored wrap are emulated",
                                    called, name));
        }
    }
    edits.prepend(samplingFunctions);
    return edits.apply();
}

}  // namespace raytoy::convert
