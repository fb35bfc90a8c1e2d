#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/chosen_frame.h"
#include "base/stopwatch.h"
#include "gl/driver.h"
#include "io/write_file.h"
#include "project/timeline.h"
#include "render/renderer.h"
#include "render/specialization.h"

namespace raytoy::app {
namespace {

using BenchJson = nlohmann::ordered_json;

double medianMilliseconds(std::vector<double> seconds) {
    std::sort(seconds.begin(), seconds.end());
    return std::round(seconds[seconds.size() / 2] * 1e6) / 1e3;
}

/// From the files to the driver's text, without decoding images again.
double timeFrontEnd(const compile::ReadyShader& shader, const Options& options) {
    LoadOptions load = options.shader.load;
    load.driverMacros = render::driverDefines;
    std::vector<double> seconds;
    for (int run = 0; run < 5; ++run) {
        const Stopwatch stopwatch;
        const loader::Loaded loaded = loader::loadShader(shader.loaded.path, load, {}, &shader.loaded);
        if (!loaded.project) throw Error(loaded.diagnostics);
        for (const Pass& pass : loaded.project->passes) render::plainText(pass, options.shader.loopLimit > 0);
        seconds.push_back(stopwatch.seconds());
    }
    return medianMilliseconds(seconds);
}

void timeFrames(render::Renderer& renderer, const FrameInputs& start, BenchJson& report) {
    constexpr size_t fewestFrames = 3;
    constexpr size_t mostFrames = 300;
    constexpr double secondsAllowed = 2;
    const std::vector<Pass>& passes = renderer.pipeline()->project->passes;
    std::vector<double> frames;
    std::vector<std::vector<double>> byPass(passes.size());
    // The first frame makes the buffers and learns how large a slice may be.
    renderer.draw(Timeline{start}.inputsOfFrame(0));
    const Stopwatch total;
    while (frames.size() < fewestFrames || (frames.size() < mostFrames && total.seconds() < secondsAllowed)) {
        const Stopwatch stopwatch;
        renderer.draw(Timeline{start}.inputsOfFrame(static_cast<int>(frames.size()) + 1));
        frames.push_back(stopwatch.seconds());
        const std::vector<double> seconds = renderer.passSeconds();
        for (size_t pass = 0; pass < passes.size(); ++pass) byPass[pass].push_back(seconds[pass]);
    }
    report["frames"] = frames.size();
    report["frame_ms"] = medianMilliseconds(frames);
    for (size_t pass = 0; pass < passes.size(); ++pass) {
        report["passes"].push_back(
            {{"name", passes[pass].name}, {"frame_ms", medianMilliseconds(byPass[pass])}});
    }
}

std::string asTable(const BenchJson& report) {
    std::string text = fmt::format("{}x{} on {}\n", report["width"].get<int>(), report["height"].get<int>(),
                                   report["renderer"].get<std::string>());
    const auto row = [&](const std::string& name, double milliseconds) {
        text += fmt::format("{:<18}{:10.2f} ms\n", name, milliseconds);
    };
    row("compile", report["compile_ms"]);
    row("  front end", report["front_end_ms"]);
    row("frame", report["frame_ms"]);
    for (const BenchJson& pass : report["passes"])
        row("  " + pass["name"].get<std::string>(), pass["frame_ms"]);
    return text;
}

}  // namespace

int runBench(const Options& options) {
    compile::Headless headless;
    const Stopwatch compiling;
    const compile::ReadyShader shader = openShader(headless, options);
    render::Renderer renderer;
    renderer.setPipeline(shader.pipeline);
    for (size_t pass = 0; pass < shader.pipeline->passes.size(); ++pass) renderer.warmUp(pass);
    const double compileMilliseconds = medianMilliseconds({compiling.seconds()});
    renderer.rewind();
    renderer.setPipeline(render::specialize(shader.pipeline, shader.values, *shader.animation,
                                            [&] { return headless.context(); }));

    const FrameInputs start = chooseFrame(options.frame, shader).inputs;
    BenchJson report = {{"renderer", gl::driver().renderer},
                        {"width", start.size.width},
                        {"height", start.size.height},
                        {"compile_ms", compileMilliseconds},
                        {"front_end_ms", timeFrontEnd(shader, options)}};
    timeFrames(renderer, start, report);
    io::writeStandardOutput(options.json
                                ? report.dump(2, ' ', false, BenchJson::error_handler_t::replace) + '\n'
                                : asTable(report));
    return 0;
}

}  // namespace raytoy::app
