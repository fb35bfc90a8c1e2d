#include "app/chosen_frame.h"

#include <fmt/format.h>

#include <cmath>

#include "loader/resolved_path.h"
#include "playback/today.h"
#include "project/timeline.h"
#include "storage/wiring_file.h"

namespace raytoy::app {

ChosenFrame chooseFrame(const FrameOptions& options, const compile::ReadyShader& shader) {
    const std::optional<loader::SavedView>& saved = shader.loaded.savedView;
    Timeline timeline = Timeline::leadingTo(saved ? saved->inputs : FrameInputs{});
    FrameInputs& origin = timeline.origin;
    // A PNG records the date, which would make two runs' files differ for no reason.
    if (!saved && shader.pipeline->uses({Feed::Calendar})) origin.date = playback::today();
    if (options.framesPerSecond) {
        timeline.framesPerSecond = *options.framesPerSecond;
        origin.timeDelta = 1 / timeline.framesPerSecond;
    }
    if (options.framesPerSecond || options.frame) origin.skips.clear();
    origin.values = shader.values;
    origin.animation = shader.animation;
    if (!saved) origin.size = shader.pipeline->project->sizeInText.value_or(origin.size);
    origin.size = options.size.value_or(origin.size);
    if (options.mouse) origin.mouse = {options.mouse, *options.mouse, *options.mouse, true};
    if (options.date) {
        origin.date = *options.date;
        origin.date[3] += origin.time;
    }
    if (options.time) return {timeline.inputsAt(*options.time), std::nullopt, timeline.framesPerSecond};
    const bool plays = options.frame || (saved && saved->played);
    return {origin, plays ? std::optional(options.frame.value_or(origin.frame)) : std::nullopt,
            timeline.framesPerSecond};
}

Path resolveOneShader(const std::string& argument) {
    const loader::ResolvedPath target = loader::resolvePath(argument);
    if (target.listing.empty()) return target.shader;
    throw Error({argument}, fmt::format("this holds {} shaders; name one, such as {}", target.listing.size(),
                                        toUtf8(target.shader)));
}

compile::ReadyShader openShader(compile::Headless& headless, const Options& options) {
    compile::ReadyShader shader = headless.open(resolveOneShader(options.path()), options.shader);
    printDiagnostics(shader.warnings);
    return shader;
}

}  // namespace raytoy::app
