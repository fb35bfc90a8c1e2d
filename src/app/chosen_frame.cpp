#include "app/chosen_frame.h"

#include <fmt/core.h>

#include <cmath>

#include "loader/resolved_path.h"
#include "output/output_guard.h"
#include "playback/today.h"
#include "storage/wiring_file.h"

namespace raytoy::app {

ChosenFrame chooseFrame(const FrameOptions& options, const compile::ReadyShader& shader) {
    const std::optional<loader::SavedView>& saved = shader.loaded.savedView;
    ChosenFrame chosen{saved ? saved->inputs : FrameInputs{}};
    FrameInputs& inputs = chosen.inputs;
    // A PNG records the date, which would make two runs' files differ for no reason.
    if (!saved && shader.pipeline->uses({Feed::Calendar})) inputs.date = playback::today();
    chosen.framesPerSecond = options.framesPerSecond.value_or(saved ? 1 / saved->inputs.timeDelta : 60);
    if (!saved || options.framesPerSecond) inputs.timeDelta = 1 / chosen.framesPerSecond;
    inputs.values = shader.values;
    inputs.size = options.size.value_or(inputs.size);
    if (options.mouse) inputs.mouse = {options.mouse, *options.mouse, *options.mouse, true};

    const bool replays = saved && saved->played && !options.time;
    if (options.frame || replays) chosen.played = options.frame.value_or(inputs.frame);
    if (options.time || chosen.played) {
        inputs.date[3] -= inputs.time;
        inputs.date = options.date.value_or(inputs.date);
        inputs.time = options.time.value_or(0);
        inputs.date[3] += inputs.time;
        inputs.frame = frameAt(inputs.time, chosen.framesPerSecond);
    } else if (options.date) {
        inputs.date = *options.date;
    }
    return chosen;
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
    if (!options.output.empty() && !options.skipExisting) {
        const ChosenFrame chosen = chooseFrame(options.frame, shader);
        const int frame = chosen.played.value_or(chosen.inputs.frame);
        output::refuseToReplaceInputs(options.output, options.frames.value_or(FrameRange{frame, frame + 1}),
                                      shader.loaded);
    }
    return shader;
}

}  // namespace raytoy::app
