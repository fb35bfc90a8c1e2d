#include "inspect/probes.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>

#include "gl/driver.h"
#include "glsl/instrument/report.h"
#include "glsl/instrument/watch.h"

namespace raytoy::inspect {
namespace {

render::BuiltPass buildReporter(const Pass& pass, std::string_view report,
                                const std::shared_ptr<render::RenderContext>& context,
                                const std::function<glsl::Code(const glsl::Code&)>& instrument) {
    if (pass.isCompute()) {
        throw Error(
            pass.fragment.locationOf({}),
            "the inspector cannot look inside a compute shader; store the value in its image to see it");
    }
    glsl::UniformDefaults defaults;
    glsl::Stages stages = render::translateStages(pass, defaults);
    stages.fragment = instrument(stages.fragment);
    const bool guarded = glsl::guardLoops(stages, gl::driver().cutsLoops);
    stages.fragment = glsl::reportInstead(stages.fragment, report);
    render::BuiltPass built{render::finishText(stages, defaults, guarded)};
    built.program = render::compileProgram(built.text, context);
    return built;
}

size_t passWithLine(const Project& project, size_t preferred, const SourceLocation& line) {
    if (glsl::hasCodeOnLine(project.passes[preferred].fragment, line)) return preferred;
    for (size_t pass = 0; pass < project.passes.size(); ++pass) {
        if (glsl::hasCodeOnLine(project.passes[pass].fragment, line)) return pass;
    }
    if (glsl::hasCodeOnLine(project.passes[preferred].vertex, line)) {
        throw Error("this line runs in the vertex shader; watch the varying in the fragment shader");
    }
    return preferred;
}

size_t passWithFile(const Project& project, size_t preferred, const std::string& name) {
    const glsl::SourceFile* file = project.sources->find(name);
    const auto readsFile = [&](const Pass& pass) {
        return file && std::ranges::count(pass.fragment.files, file->id) > 0;
    };
    if (readsFile(project.passes[preferred])) return preferred;
    const auto found = std::ranges::find_if(project.passes, readsFile);
    if (found == project.passes.end()) throw Error({name}, "only a fragment shader has values at a pixel");
    return static_cast<size_t>(found - project.passes.begin());
}

/// Returns the driver's first message, since the later ones are its consequences.
std::string causeOf(const Error& error) {
    const std::string& message = error.diagnostics().front().message;
    if (message.find(glsl::watchFunction) == std::string::npos) return message;
    return "its type is no number, vector, matrix or global struct; of an array, watch an element";
}

}  // namespace

Probe buildPixelProbe(const Project& project, size_t pass,
                      const std::shared_ptr<render::RenderContext>& context) {
    Probe probe{pass};
    probe.built = buildReporter(project.passes[pass], glsl::roundsReport, context,
                                [&](const glsl::Code& code) { return glsl::countRounds(code, probe.loops); });
    return probe;
}

Probe buildProbeOfWatches(const Project& project, size_t pass, glsl::Code watched,
                          const std::shared_ptr<render::RenderContext>& context) {
    Probe probe{pass};
    Pass changed = project.passes[pass];
    changed.fragment = std::move(watched);
    probe.built = buildReporter(changed, glsl::watchReport, context, [&](const glsl::Code& code) {
        return glsl::recordWatch(code, probe.layouts);
    });
    return probe;
}

Probe buildWatchProbe(const Project& project, size_t pass, const Watch& watch,
                      const std::shared_ptr<render::RenderContext>& context) {
    const SourceLocation line = {watch.file, watch.line};
    try {
        const size_t own = passWithLine(project, pass, line);
        return buildProbeOfWatches(
            project, own, glsl::placeWatch(project.passes[own].fragment, line, watch.expression), context);
    } catch (const Error& error) {
        Diagnostics faults = {
            errorAt(line, fmt::format("cannot watch '{}': {}", watch.expression, causeOf(error)))};
        project.sources->addSourceLines(faults);
        throw Error(faults);
    }
}

Probe buildLineProbe(const Project& project, size_t pass, const std::string& file,
                     const std::shared_ptr<render::RenderContext>& context) {
    Probe probe{passWithFile(project, pass, file)};
    probe.built = buildReporter(
        project.passes[probe.pass], glsl::siteReport, context,
        [&](const glsl::Code& code) { return glsl::recordLineValues(code, file, probe.sites); });
    return probe;
}

Probe buildExpressionProbe(const Project& project, size_t pass, const SourceRange& expression,
                           const std::shared_ptr<render::RenderContext>& context) {
    Probe probe{passWithFile(project, pass, expression.begin.file)};
    probe.built =
        buildReporter(project.passes[probe.pass], glsl::siteReport, context, [&](const glsl::Code& code) {
            return glsl::recordExpression(code, expression.begin, expression.end, probe.sites);
        });
    return probe;
}

std::optional<Image> ask(render::Renderer& renderer, const Probe& probe, Rect area,
                         std::array<int, 3> question, const render::SliceBudget& budget,
                         std::map<std::string, Value> uniforms) {
    uniforms.emplace(glsl::questionUniform, Value(question.begin(), question.end()));
    return renderer.drawVariant({probe.pass, &probe.built, area, std::move(uniforms)}, budget);
}

double decodeWord(uint32_t bits, glsl::Scalar scalar) {
    if (scalar == glsl::Scalar::Float) return std::bit_cast<float>(bits);
    return scalar == glsl::Scalar::Int ? static_cast<double>(std::bit_cast<int32_t>(bits)) : bits;
}

std::optional<PixelReading> readPixel(render::Renderer& renderer, size_t pass, const Probe* probe,
                                      Pixel pixel, const render::SliceBudget& budget) {
    const Size size = renderer.sizeOf(pass);
    const int left = std::max(0, pixel.x - PixelReading::reach);
    const int bottom = std::max(0, pixel.y - PixelReading::reach);
    PixelReading reading{pixel,
                         {left, bottom, std::min(size.width, pixel.x + PixelReading::reach + 1) - left,
                          std::min(size.height, pixel.y + PixelReading::reach + 1) - bottom}};
    std::optional<Image> colors;
    if (probe) {
        const std::optional<Image> rounds =
            ask(renderer, *probe, {pixel.x, pixel.y, 1, 1}, {1, 0, 0}, budget);
        colors = ask(renderer, *probe, reading.area, {0, 0, 0}, budget);
        if (!rounds || !colors) return std::nullopt;
        reading.loopRounds = rounds->at<int32_t>()[0];
        reading.discarded = rounds->at<int32_t>()[1] != 0;
    } else {
        colors = renderer.read(pass, 4, SampleType::Float, reading.area);
        colors->flipRows();
    }
    reading.colors.resize(reading.area.size().area());
    std::memcpy(reading.colors.data(), colors->at(), colors->byteCount());
    return reading;
}

bool readWatch(render::Renderer& renderer, const Probe& probe, Pixel pixel, const render::SliceBudget& budget,
               WatchReading& reading, int mostValues) {
    const Size size = renderer.sizeOf(probe.pass);
    if (pixel.x >= size.width || pixel.y >= size.height) return true;
    const Rect area = {pixel.x, pixel.y, 1, 1};
    const std::optional<Image> summary = ask(renderer, probe, area, {-1, 0, -1}, budget);
    if (!summary) return false;
    reading.visits = summary->at<int32_t>()[0];
    if (reading.visits == 0) return true;

    const glsl::ValueLayout& layout = probe.layouts.at(summary->at<uint32_t>()[1]);
    reading.components.clear();
    for (const glsl::Component& component : layout) reading.components.push_back(component.name);
    reading.values.resize(static_cast<size_t>(std::min(reading.visits, mostValues)));
    std::optional<Image> words;
    for (size_t word = 0; word < reading.values.size() * layout.size(); ++word) {
        if (word % 4 == 0) words = ask(renderer, probe, area, {static_cast<int>(word), 0, 0}, budget);
        if (!words) return false;
        reading.values[word / layout.size()].push_back(
            decodeWord(words->at<uint32_t>()[word % 4], layout[word % layout.size()].scalar));
    }
    return true;
}

bool readLines(render::Renderer& renderer, const Probe& probe, Pixel pixel, const LineRange& lines,
               const render::SliceBudget& budget, std::vector<LineValue>& values) {
    // Each value costs a draw, and a golfed line may have dozens.
    constexpr int mostOnLine = 4;
    constexpr size_t mostComponents = 16;
    const Size size = renderer.sizeOf(probe.pass);
    if (pixel.x >= size.width || pixel.y >= size.height) return true;
    std::map<int, int> asked;
    for (size_t index = 0; index < probe.sites.size(); ++index) {
        const glsl::ValueSite& site = probe.sites[index];
        if (site.line < lines.first || site.line > lines.last || ++asked[site.line] > mostOnLine) continue;
        LineValue value{.line = site.line, .target = site.target};
        value.isBool = site.layout.size() == 1 && site.layout[0].scalar == glsl::Scalar::Bool;
        std::optional<Image> words;
        for (size_t word = 0; word <= std::min(site.layout.size(), mostComponents); ++word) {
            if (word % 4 == 0)
                words = ask(renderer, probe, {pixel.x, pixel.y, 1, 1},
                            {static_cast<int>(index), static_cast<int>(word), 0}, budget);
            if (!words) return false;
            if (word == 0) value.visits = words->at<int32_t>()[0];
            if (value.visits == 0) break;
            if (word == 0) continue;
            value.components.push_back(site.layout[word - 1].name);
            value.values.push_back(decodeWord(words->at<uint32_t>()[word % 4], site.layout[word - 1].scalar));
        }
        if (value.visits > 0) values.push_back(std::move(value));
    }
    return true;
}

}  // namespace raytoy::inspect
