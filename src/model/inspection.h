#pragma once

#include <array>
#include <optional>

#include "base/diagnostic.h"
#include "base/image.h"
#include "glsl/sources.h"
#include "model/ray_path.h"

namespace raytoy {

struct Watch {
    /// As messages name the file.
    std::string file;
    int line = 0;
    std::string expression;

    bool operator==(const Watch&) const = default;
};

/// Lines of a file, from 1, both included.
struct LineRange {
    std::string file;
    int first = 0;
    int last = 0;

    bool operator==(const LineRange&) const = default;
};

/// Text of one file, up to but not including `end`.
struct SourceRange {
    SourceLocation begin;
    SourceLocation end;

    bool operator==(const SourceRange&) const = default;
};

enum class Overlay { None, Faults, Cost, Watch, Expression };

/// What the Cost and Watch overlays paint.
struct OverlayChoice {
    /// Into InspectResult::loops; nothing for all loops together.
    std::optional<size_t> loop;
    /// Into InspectRequest::watches, and into that watch's components.
    size_t watch = 0;
    int component = 0;
    /// Counts from 0; nothing for each pixel's last.
    std::optional<int> visit;

    bool operator==(const OverlayChoice&) const = default;
};

/// What the user wants to know about the pass on screen.
struct InspectRequest {
    /// In that pass's own pixels.
    std::optional<Pixel> pixel;
    bool pinned = false;
    std::vector<Watch> watches;
    Overlay overlay = Overlay::None;
    OverlayChoice painted;
    /// The lines whose values at the pixel are wanted.
    std::optional<LineRange> lines;
    /// What the Expression overlay paints.
    SourceRange expression;
    /// Whether the path of the pixel's ray is wanted, and on which plane the distance field.
    bool followsRay = false;
    std::optional<SlicePlane> slice;

    bool wantsAnything() const { return pixel || !watches.empty() || overlay != Overlay::None; }
    bool operator==(const InspectRequest&) const = default;
};

using Rgba = std::array<float, 4>;

struct PixelReading {
    /// How many neighbours `colors` holds on each side.
    static constexpr int reach = 4;

    Pixel pixel;
    /// The pixel's neighbourhood, as far as the picture goes, and its colours, bottom row first.
    Rect area;
    std::vector<Rgba> colors;
    /// Nothing while the inspector is being built; until then the colours are as stored, perhaps clamped.
    std::optional<int> loopRounds;
    bool discarded = false;

    const Rgba& colorAt(Pixel at) const {
        return colors[static_cast<size_t>(at.y - area.y) * static_cast<size_t>(area.width) +
                      static_cast<size_t>(at.x - area.x)];
    }
};

struct WatchReading {
    Watch watch;
    bool building = false;
    /// Why it has no values.
    std::optional<Diagnostic> problem;
    /// The pass that runs it, if that is not the one on screen.
    std::string otherPass;
    /// What each number of a value is called: `x`, `[1].y`, `normal.z`; a scalar's is empty.
    std::vector<std::string> components;
    /// How often the pixel ran the line, and the first limits::watchValues of its values.
    int visits = 0;
    std::vector<std::vector<double>> values;
};

/// The last value that a statement computed at the pixel.
struct LineValue {
    int line = 0;
    /// The variable that got it; empty for a condition or a returned value.
    std::string target;
    /// As in WatchReading.
    std::vector<std::string> components;
    std::vector<double> values;
    bool isBool = false;
    int visits = 0;
};

enum class Fault { NotANumber, Infinite, OutOfRange };
constexpr std::array allFaults = {Fault::NotANumber, Fault::Infinite, Fault::OutOfRange};

struct FaultTally {
    size_t count = 0;
    /// A few of them, spread over all.
    std::vector<Pixel> examples;
};

/// The values at the two ends of a false-colour overlay's scale.
struct OverlayScale {
    double low = 0;
    double high = 0;
    double mean = 0;
};

struct InspectResult {
    /// Of the pass that was inspected.
    Size size;
    /// Some part is missing until its program has been compiled.
    bool building = false;
    /// Why the pass cannot be inspected at all.
    std::optional<Diagnostic> problem;
    std::optional<PixelReading> pixel;
    /// One for each of the request's.
    std::vector<WatchReading> watches;
    /// The pass's loops, in source order.
    std::vector<SourceLocation> loops;
    /// Those of the request's lines that the pixel ran, their file, and the text that they were read from.
    std::vector<LineValue> lineValues;
    std::string lineValuesFile;
    std::shared_ptr<const glsl::Sources> lineValuesSources;
    /// Why the lines have no values, or the expression no picture.
    std::optional<Diagnostic> sourceProblem;
    /// Both are null if the pass lacks their annotations.
    std::shared_ptr<const RayPath> ray;
    std::shared_ptr<const FieldSlice> slice;
    std::optional<Diagnostic> rayProblem;

    /// Four byte channels, bottom row first, to be blended over the picture; null without an overlay.
    std::shared_ptr<const Image> overlay;
    /// By Fault, with the Faults overlay. A pixel counts under its worst channel.
    std::optional<std::array<FaultTally, allFaults.size()>> faults;
    /// With the other overlays, if any pixel has a finite value.
    std::optional<OverlayScale> scale;
};

}  // namespace raytoy
