#pragma once

#include "glsl/instrument/instruments.h"
#include "model/inspection.h"
#include "render/renderer.h"

/// Variants of a pass that report what its pixels do. Reading one looks into the frame that the renderer drew
/// last, and gives nothing if the budget stopped it.
namespace raytoy::inspect {

struct Probe {
    size_t pass = 0;
    render::BuiltPass built;
    /// A pixel probe has the first, and a watch the second.
    std::vector<SourceLocation> loops;
    std::vector<glsl::ValueLayout> layouts;
};

/// Both compile in `context`, and throw an Error with a file and a line.
Probe buildPixelProbe(const Project& project, size_t pass,
                      const std::shared_ptr<render::RenderContext>& context);
/// In `pass` if that has the line, and else in the first that does.
Probe buildWatchProbe(const Project& project, size_t pass, const Watch& watch,
                      const std::shared_ptr<render::RenderContext>& context);

/// What the probe reports over `area` for a question of glsl/instruments.h: four words a pixel.
std::optional<Image> ask(render::Renderer& renderer, const Probe& probe, Rect area,
                         std::array<int, 3> question, const render::SliceBudget& budget);
double decodeWord(uint32_t bits, glsl::Scalar scalar);

/// Without a probe, the colours are those that the pass stored.
std::optional<PixelReading> readPixel(render::Renderer& renderer, size_t pass, const Probe* probe,
                                      Pixel pixel, const render::SliceBudget& budget);
bool readWatch(render::Renderer& renderer, const Probe& probe, Pixel pixel, const render::SliceBudget& budget,
               WatchReading& reading);

}  // namespace raytoy::inspect
