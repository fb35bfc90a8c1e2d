#pragma once

#include "base/stated_limits.h"
#include "glsl/instrument/line_values.h"
#include "model/inspection.h"
#include "render/renderer.h"

/// A probe is an instrumented variant of a pass that reports what its pixels do. Reading one redraws the
/// renderer's last frame, and returns nothing if the budget cancelled the draw.
namespace raytoy::inspect {

struct Probe {
    size_t pass = 0;
    render::BuiltPass built;
    /// A pixel probe fills `loops`, a watch probe `layouts`, and the probes of lines and expressions `sites`.
    std::vector<SourceLocation> loops;
    std::vector<glsl::ValueLayout> layouts;
    std::vector<glsl::ValueSite> sites;
};

/// Each compiles in `context`, and throws an Error with a file and a line.
Probe buildPixelProbe(const Project& project, size_t pass,
                      const std::shared_ptr<render::RenderContext>& context);
/// Instruments `pass` if it contains the watched line, and else the first pass that does.
Probe buildWatchProbe(const Project& project, size_t pass, const Watch& watch,
                      const std::shared_ptr<render::RenderContext>& context);

/// `watched` is the pass's fragment stage with calls of the watch function.
Probe buildProbeOfWatches(const Project& project, size_t pass, glsl::Code watched,
                          const std::shared_ptr<render::RenderContext>& context);
/// These two choose the pass in the same way.
Probe buildLineProbe(const Project& project, size_t pass, const std::string& file,
                     const std::shared_ptr<render::RenderContext>& context);
Probe buildExpressionProbe(const Project& project, size_t pass, const SourceRange& expression,
                           const std::shared_ptr<render::RenderContext>& context);

/// Draws the probe over `area` and returns four words a pixel. glsl/instrument/instruments.h lists the
/// questions.
std::optional<Image> ask(render::Renderer& renderer, const Probe& probe, Rect area,
                         std::array<int, 3> question, const render::SliceBudget& budget,
                         std::map<std::string, Value> uniforms = {});
double decodeWord(uint32_t bits, glsl::Scalar scalar);

/// With a null `probe`, reads the colours that the pass stored.
std::optional<PixelReading> readPixel(render::Renderer& renderer, size_t pass, const Probe* probe,
                                      Pixel pixel, const render::SliceBudget& budget);
bool readWatch(render::Renderer& renderer, const Probe& probe, Pixel pixel, const render::SliceBudget& budget,
               WatchReading& reading, int mostValues = limits::watchValues);
bool readLines(render::Renderer& renderer, const Probe& probe, Pixel pixel, const LineRange& lines,
               const render::SliceBudget& budget, std::vector<LineValue>& values);

}  // namespace raytoy::inspect
