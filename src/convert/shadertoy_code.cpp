#include "convert/shadertoy_code.h"

#include <fmt/format.h>

#include "convert/emulated_sampling.h"
#include "convert/original.h"
#include "convert/stage_code.h"
#include "glsl/export/globals.h"
#include "glsl/export/web_glsl.h"

namespace raytoy::convert {
namespace {

constexpr std::array<std::string_view, 4> channelNames = {"iChannel0", "iChannel1", "iChannel2", "iChannel3"};

/// What the site declares besides its uniforms.
std::set<std::string_view> namesOfSite() {
    std::set<std::string_view> names = {"main",   "mainImage", "mainSound", "mainCubemap",
                                        "mainVR", "st_assert", "outColor",  "iCh0",
                                        "iCh1",   "iCh2",      "iCh3",      "HW_PERFORMANCE"};
    names.insert(channelNames.begin(), channelNames.end());
    return names;
}

/// A sampler that is named as a channel keeps its number.
std::array<const Input*, 4> assignChannels(const Original& original, size_t pass) {
    std::array<const Input*, 4> channels{};
    std::vector<const Input*> others;
    for (const Input* input : usedInputs(original, pass)) {
        const auto own = std::ranges::find(channelNames, input->uniform);
        if (own != channelNames.end()) channels.at(static_cast<size_t>(own - channelNames.begin())) = input;
        if (own == channelNames.end() && original.pipeline->reads(pass, *input)) others.push_back(input);
    }
    for (const Input* input : others) {
        const auto free = std::ranges::find(channels, nullptr);
        if (free == channels.end()) {
            throw Error(placeOf(original.project().passes[pass], input->uniform),
                        fmt::format("'{}' is a fifth sampler, and a Shadertoy tab has four channels",
                                    input->uniform));
        }
        *free = input;
    }
    return channels;
}

/// A sampler that the driver has dropped has no effect, so any channel will do for it.
glsl::Code withChannels(const glsl::Code& code, const std::array<const Input*, 4>& channels) {
    const glsl::Globals globals(code);
    glsl::Code result = code;
    for (const glsl::Global& global : globals.all) {
        const glsl::Symbol* symbol = globals.symbolOf(global);
        if (!symbol || symbol->storage != "uniform" || std::ranges::count(channelNames, symbol->name) > 0)
            continue;
        if (shadertoyUniformNames().contains(symbol->name)) continue;
        const std::string name = glsl::userSpelling(std::string(symbol->name));
        if (symbol->type.isArray() || symbol->type.kind != glsl::ValueType::Kind::Opaque)
            throw Error(code.locationOf(code.tokens[symbol->token]),
                        fmt::format("Shadertoy has no uniform that could be '{}'", name));
        auto channel = std::ranges::find_if(
            channels, [&](const Input* input) { return input && input->uniform == name; });
        if (channel == channels.end())
            channel = std::min(std::ranges::find(channels, nullptr), channels.end() - 1);
        for (const size_t use : globals.tokensOf(global.symbols.back()))
            result.tokens[use].text = channelNames.at(static_cast<size_t>(channel - channels.begin()));
    }
    return result;
}

/// Shadertoy's buffers hold floats, so one that must hold bytes rounds its colour itself.
std::string storedColor(const Original& original, size_t pass, std::string color) {
    const PixelFormat format = original.project().passes[pass].format;
    if (format > PixelFormat::OpaqueByte || !isReadByAnyPass(original, pass)) return color;
    if (format == PixelFormat::OpaqueByte) color = fmt::format("vec4({}.rgb, 1.0)", color);
    return fmt::format("roundEven(clamp({}, 0.0, 1.0) * 255.0) / 255.0", color);
}

/// Turns the output into a global, and calls `main` from a new `mainImage`.
glsl::Code withMainImage(const Original& original, size_t pass, const FoldedPass& folded,
                         std::string_view resolution) {
    const glsl::Code code = glsl::withNamesFreed(folded.stage.code, namesOfSite());
    const glsl::Globals globals(code);
    glsl::Edits edits(code);
    std::string output = "vec4(0.0)";
    for (const glsl::Global& global : globals.all) {
        if (!globals.hasQualifier(global, "out") || !globals.symbolOf(global)) continue;
        edits.remove({global.range.begin, global.type});
        output = globals.symbolOf(global)->name;
    }
    for (size_t index = 0; index < code.tokens.size(); ++index) {
        if (code.has(index, glsl::displacedName("main"))) edits.replace(index, "raytoy_fragmentMain");
    }
    std::string start;
    output = storedColor(original, pass, output);
    if (folded.interpolates) {
        const bool mayMiss = original.project().passes[pass].writtenVertex.has_value();
        start = fmt::format("{}{}(2.0 * raytoy_fragCoord / {}.xy - 1.0);\n",
                            mayMiss ? "bool raytoy_isDrawn = " : "", glsl::interpolateFunction, resolution);
        if (mayMiss) output = fmt::format("raytoy_isDrawn ? {} : vec4(0.0)", output);
    }
    edits.append(
        fmt::format("void mainImage(out vec4 raytoy_result, in vec2 raytoy_fragCoord) "
                    "{{\n{}raytoy_fragmentMain();\nraytoy_result = {};\n}}",
                    start, output));
    return glsl::withoutUnused(edits.apply(), "mainImage");
}

}  // namespace

ShadertoyCode shadertoyCodeOf(const Original& original, size_t pass, bool keepsUnused) {
    const Pass& own = original.project().passes[pass];
    const BindingStyle style = {true, true, true, resolutionOnShadertoy(original, pass)};
    ShadertoyCode result{.entry = entryOf(own, "mainImage"), .channels = assignChannels(original, pass)};
    glsl::Code& code = result.code;
    if (isShadertoyPass(original.project(), own)) {
        code = bindUniforms(original, pass, neededCode(own.fragment, result.entry, keepsUnused), style).code;
        code = translatedCode(code, {.entry = result.entry, .isForWeb = true}, keepsUnused);
    } else {
        code = withMainImage(original, pass, foldedPass(original, pass, style, {.isForWeb = true}),
                             style.resolution);
    }
    code = withResolution(withEmulatedSampling(original, code, result.channels));
    code = withChannels(glsl::forWebGl(code), result.channels);
    std::set<std::string> taken;
    for (const std::string_view name : namesOfSite()) taken.emplace(name);
    for (const std::string_view name : shadertoyUniformNames()) taken.emplace(name);
    glsl::replaceOwnNames({&code}, taken);
    return result;
}

std::string takeUniforms(glsl::Code& code) {
    const glsl::Globals globals(code);
    glsl::Edits edits(code);
    std::string declarations;
    for (const glsl::Global& global : globals.all) {
        if (!globals.hasQualifier(global, "uniform")) continue;
        declarations += glsl::spell(code, global.range) + "\n";
        edits.remove(global.range);
    }
    code = edits.apply();
    return declarations;
}

}  // namespace raytoy::convert
