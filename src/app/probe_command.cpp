#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/chosen_frame.h"
#include "inspect/probes.h"
#include "io/write_file.h"
#include "render/fed_values.h"
#include "render/frame_drawing.h"

namespace raytoy::app {
namespace {

using ProbeJson = nlohmann::ordered_json;

/// A file's name may hold colons, and so may an expression: the line is the first number between two.
Watch parseWatch(const std::string& text) {
    for (size_t colon = text.find(':', 1); colon != std::string::npos; colon = text.find(':', colon + 1)) {
        const size_t next = text.find(':', colon + 1);
        const std::optional<int> line = parseInteger(text.substr(colon + 1, next - colon - 1));
        if (next != std::string::npos && line && *line > 0)
            return {text.substr(0, colon), *line, text.substr(next + 1)};
    }
    throw UsageError(fmt::format("--watch {}: write FILE:LINE:EXPR, as in fs.glsl:12:t", text));
}

/// The name that messages have for the file. A pass of an export goes by its own name too.
std::string sourceNamed(const std::string& name, const Project& project) {
    std::vector<std::string> names;
    for (const glsl::SourceFile& file : project.sources->files()) {
        const Path wanted = project.folder / toPath(name);
        std::error_code ignored;
        if (file.name == name || file.name.ends_with("(" + name + ")") ||
            toPath(file.name) == wanted.lexically_normal() ||
            std::filesystem::equivalent(file.path, wanted, ignored)) {
            return file.name;
        }
        names.push_back(toUtf8(toPath(file.name).lexically_proximate(project.folder)));
    }
    throw Error({name}, "the shader has no such file; it has " + join(names, ", "));
}

size_t passNamed(const std::string& name, const Project& project) {
    std::vector<std::string> names;
    for (const Pass& pass : project.passes) {
        if (pass.name == name) return names.size();
        names.push_back(pass.name);
    }
    if (name.empty()) return names.size() - 1;
    throw UsageError(fmt::format("--pass {}: the passes are {}", name, join(names, ", ")));
}

ProbeJson numberAsJson(double number) {
    if (std::isnan(number)) return "nan";
    if (std::isinf(number)) return number > 0 ? "inf" : "-inf";
    // The shortest digits that give the same float, unless it is a whole number that no float holds.
    const auto single = static_cast<float>(number);
    return single == number ? parseNumber(fmt::format("{}", single)).value_or(number) : number;
}

ProbeJson numbersAsJson(const auto& numbers) {
    ProbeJson list = ProbeJson::array();
    for (const double number : numbers) list.push_back(numberAsJson(number));
    return list;
}

ProbeJson watchAsJson(const WatchReading& reading) {
    ProbeJson report = {{"expr", reading.watch.expression}, {"values", ProbeJson::array()}};
    for (const std::vector<double>& value : reading.values) report["values"].push_back(numbersAsJson(value));
    report["components"] = reading.components;
    report["visits"] = reading.visits;
    return report;
}

void drawChosenFrame(render::Renderer& renderer, const ChosenFrame& chosen) {
    if (chosen.played) {
        render::playTo(renderer, {chosen.inputs, chosen.framesPerSecond}, *chosen.played);
    } else {
        renderer.draw(chosen.inputs);
    }
}

}  // namespace

int runProbe(const Options& options) {
    std::vector<Watch> watches;
    std::ranges::transform(options.watches, std::back_inserter(watches), parseWatch);
    compile::Headless headless;
    const compile::ReadyShader shader = openShader(headless, options);
    const Project& project = *shader.pipeline->project;
    const size_t pass = passNamed(options.pass, project);
    if (project.passes[pass].sound)
        throw UsageError("--pass: the sound pass has no pixels; write it out with render -o sound.wav");
    const ChosenFrame chosen = chooseFrame(options.frame, shader);
    const Size size = render::passSize(project.passes[pass], chosen.inputs);
    const Pixel pixel = options.pixel;
    if (pixel.x >= size.width || pixel.y >= size.height) {
        throw UsageError(fmt::format("--pixel {},{} is outside the picture of {}x{}", pixel.x, pixel.y,
                                     size.width, size.height));
    }

    render::Renderer renderer;
    renderer.setPipeline(shader.pipeline);
    drawChosenFrame(renderer, chosen);
    const inspect::Probe pixels = inspect::buildPixelProbe(project, pass, headless.context());
    const PixelReading reading = inspect::readPixel(renderer, pass, &pixels, pixel, {}).value();
    ProbeJson report = {{"color", numbersAsJson(reading.discarded ? Rgba{} : reading.colorAt(pixel))},
                        {"loops", reading.loopRounds.value()},
                        {"watches", ProbeJson::array()},
                        {"discarded", reading.discarded}};
    for (Watch& watch : watches) {
        watch.file = sourceNamed(watch.file, project);
        WatchReading values{watch};
        inspect::readWatch(renderer, inspect::buildWatchProbe(project, pass, watch, headless.context()),
                           pixel, {}, values);
        report["watches"].push_back(watchAsJson(values));
    }
    io::writeStandardOutput(report.dump(-1, ' ', false, ProbeJson::error_handler_t::replace) + '\n');
    return 0;
}

}  // namespace raytoy::app
