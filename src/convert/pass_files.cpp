#include "convert/pass_files.h"

#include <fmt/format.h>

#include "convert/original.h"
#include "convert/shadertoy_code.h"
#include "glsl/export/globals.h"

namespace raytoy::convert {
namespace {

PassCode shadertoyPass(const Original& original, size_t pass) {
    ShadertoyCode tab = shadertoyCodeOf(original, pass, false);
    PassCode result{.entry = tab.entry, .supplied = takeUniforms(tab.code)};
    result.fragment.code = std::move(tab.code);
    for (size_t channel = 0; channel < tab.channels.size(); ++channel) {
        if (const Input* input = tab.channels.at(channel))
            result.newNames[input->uniform] = fmt::format("iChannel{}", channel);
    }
    return result;
}

PassCode foldedCode(const Original& original, size_t pass) {
    const Pass& own = original.project().passes[pass];
    FoldedPass folded =
        foldedPass(original, pass, {.computesFeeds = true}, {.browser = own.browser, .clampsIndices = true});
    if (folded.interpolates) {
        const std::string call =
            fmt::format("{}(2.0 * gl_FragCoord.xy / iResolution.xy - 1.0);", glsl::interpolateFunction);
        glsl::Edits edits(folded.stage.code);
        edits.wrapMain("fragment", (own.writtenVertex ? "bool raytoy_isDrawn = " : "") + call,
                       own.writtenVertex ? "if (!raytoy_isDrawn) discard;" : "");
        folded.stage.code = glsl::withoutUnused(withResolution(edits.apply()), "main");
    }
    return {std::move(folded.stage)};
}

PassCode separateStages(const Original& original, size_t pass, CodeStyle style, bool keepsUnused) {
    const Pass& own = original.project().passes[pass];
    const bool translates = style >= CodeStyle::Core;
    const bool isThorough = style == CodeStyle::Folded;
    const auto convert = [&](const glsl::Code& code, std::string_view entry) {
        BoundStage bound = bindUniforms(original, pass, neededCode(code, entry, keepsUnused),
                                        {.computesFeeds = isThorough, .initializesAll = translates});
        bound.code = translates ? translatedCode(bound.code, {entry, own.browser, isThorough}, keepsUnused)
                                : glsl::withoutUnused(bound.code, entry);
        return bound;
    };
    PassCode result{.entry = entryOf(own, "main")};
    result.fragment = convert(own.fragment, result.entry);
    // Buffers share the picture's vertex stage.
    if (own.writtenVertex && pass + 1 == original.project().passes.size())
        result.vertex = convert(*own.writtenVertex, "main");
    return result;
}

}  // namespace

bool PassCode::declares(std::string_view uniform) const {
    const auto names = [&](const BoundStage& stage) {
        return std::ranges::count(stage.code.tokens, uniform, &glsl::Token::text) > 0;
    };
    return names(fragment) || (vertex && names(*vertex));
}

bool canKeepLanguage(const Project& project) {
    constexpr std::array<std::string_view, 5> plainDialects = {"native", "sandbox", "bookofshaders",
                                                               "bonzomatic", "veda"};
    return std::ranges::count(plainDialects, project.dialect) > 0
               ? std::ranges::none_of(project.passes,
                                      [](const Pass& pass) { return pass.cube || pass.sound; })
               : std::ranges::all_of(project.passes,
                                     [&](const Pass& pass) { return isShadertoyPass(project, pass); });
}

PassCode codeOfPass(const Original& original, size_t pass, CodeStyle style, bool keepsUnused) {
    const Pass& own = original.project().passes[pass];
    if (style < CodeStyle::Core && isShadertoyPass(original.project(), own))
        return shadertoyPass(original, pass);
    const bool folds = style == CodeStyle::Folded && entryOf(own, "main") == "main" && !own.isCompute();
    PassCode result = folds ? foldedCode(original, pass) : separateStages(original, pass, style, keepsUnused);
    std::vector<glsl::Code*> stages = {&result.fragment.code};
    if (result.vertex) stages.push_back(&result.vertex->code);
    for (const auto& [old, name] : glsl::replaceOwnNames(stages))
        result.newNames[glsl::userSpelling(old)] = name;
    return result;
}

}  // namespace raytoy::convert
