#include "inspect/rays.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/stated_limits.h"
#include "glsl/instrument/ray_marks.h"

namespace raytoy::inspect {
namespace {

using Mark = glsl::RayMarkKind;

class PathBuilder {
public:
    PathBuilder(Pixel pixel, Size size) : pixel_(pixel), size_(size) {}

    /// Returns false once the path is complete.
    bool add(Mark kind, glm::dvec3 first, glm::dvec3 second) {
        if (kind == Mark::Ray) return addRay(first, second);
        if (kind == Mark::Shadow) nextIsShadow_ = true;
        if (kind == Mark::Floor) path.floor = first.x;
        if (kind == Mark::Sphere) addSphere(first, second.x);
        if (kind == Mark::Paint && !path.spheres.empty()) path.spheres.back().paint = first;
        if (kind == Mark::Screen) path.screen = {first};
        if (kind == Mark::ScreenAxes && path.screen) addCorners(first, second);
        if (path.segments.empty()) return true;
        RaySegment& last = path.segments.back();
        // Shaders stand for a miss by a huge or a negative distance.
        constexpr double farthest = 1e6;
        if (kind == Mark::Hit)
            last.hit = first.x >= 0 && first.x < farthest ? std::optional(first.x) : std::nullopt;
        if (kind == Mark::Hit && second != glm::dvec3(0)) last.normal = second;
        if (kind == Mark::Normal) last.normal = first;
        if (kind == Mark::Light) last.light = first;
        if (kind == Mark::March) last.steps.push_back({first.x, second.x});
        return true;
    }

    RayPath path;

private:
    bool addRay(glm::dvec3 origin, glm::dvec3 direction) {
        const std::vector<RaySegment>& all = path.segments;
        // A function may mark the ray that its caller has marked already.
        if (!all.empty() && all.back().origin == origin && all.back().direction == direction) return true;
        if (!all.empty() && all.front().origin == origin) return false;
        path.segments.push_back({origin, direction, std::exchange(nextIsShadow_, false)});
        return true;
    }

    /// Each ray tries the same spheres again.
    void addSphere(glm::dvec3 centre, double radius) {
        std::erase_if(path.spheres, [&](const RayPath::Sphere& each) {
            return each.centre == centre && each.radius == radius;
        });
        path.spheres.push_back({centre, radius});
    }

    void addCorners(glm::dvec3 across, glm::dvec3 up) {
        RayPath::Screen& screen = path.screen.value();
        const glm::dvec3 start = screen.pixel - (pixel_.x + 0.5) * across - (pixel_.y + 0.5) * up;
        across *= size_.width;
        up *= size_.height;
        screen.corners = {start, start + across, start + across + up, start + up};
    }

    Pixel pixel_;
    Size size_;
    bool nextIsShadow_ = false;
};

std::optional<Probe> buildMarkProbe(const Project& project, size_t pass, Mark needed,
                                    const std::shared_ptr<render::RenderContext>& context) {
    const glsl::Code& code = project.passes[pass].fragment;
    const std::vector<glsl::RayMark> marks = glsl::rayMarksOf(code);
    const auto mark = std::ranges::find(marks, needed, &glsl::RayMark::kind);
    if (mark == marks.end()) return std::nullopt;
    return buildProbeOfWatches(
        project, pass,
        needed == Mark::Field ? glsl::placeFieldSlice(code, *mark) : glsl::placeRayMarks(code, marks),
        context);
}

}  // namespace

std::optional<Probe> buildRayProbe(const Project& project, size_t pass,
                                   const std::shared_ptr<render::RenderContext>& context) {
    return buildMarkProbe(project, pass, Mark::Ray, context);
}

std::optional<Probe> buildSliceProbe(const Project& project, size_t pass,
                                     const std::shared_ptr<render::RenderContext>& context) {
    return buildMarkProbe(project, pass, Mark::Field, context);
}

std::optional<RayPath> readRay(render::Renderer& renderer, const Probe& probe, Pixel pixel,
                               const render::SliceBudget& budget) {
    WatchReading reading;
    if (!readWatch(renderer, probe, pixel, budget, reading, limits::rayMarks)) return std::nullopt;
    PathBuilder builder(pixel, renderer.sizeOf(probe.pass));
    builder.path.isCut = reading.visits > limits::rayMarks;
    for (const std::vector<double>& mark : reading.values) {
        if (!std::ranges::all_of(mark, [](double value) { return std::isfinite(value); })) continue;
        if (builder.add(static_cast<Mark>(mark[0]), {mark[3], mark[4], mark[5]}, {mark[6], mark[7], mark[8]}))
            continue;
        builder.path.isCut = false;
        break;
    }
    return builder.path;
}

std::optional<FieldSlice> readSlice(render::Renderer& renderer, const Probe& probe, const SlicePlane& plane,
                                    const render::SliceBudget& budget) {
    constexpr int side = 96;
    const Size room = renderer.sizeOf(probe.pass);
    FieldSlice slice{plane, {std::min(side, room.width), std::min(side, room.height)}};
    Value matrix;
    for (const glm::dvec3& column : {plane.across / static_cast<double>(slice.size.width),
                                     plane.up / static_cast<double>(slice.size.height), plane.corner})
        matrix.insert(matrix.end(), {column.x, column.y, column.z});
    const std::optional<Image> reports =
        ask(renderer, probe, {0, 0, slice.size.width, slice.size.height}, {-1, 0, -1}, budget,
            {{std::string(glsl::sliceUniform), matrix}});
    if (!reports) return std::nullopt;
    for (size_t cell = 0; cell < slice.size.area(); ++cell)
        slice.distances.push_back(reports->at<float>()[4 * cell + 2]);
    return slice;
}

}  // namespace raytoy::inspect
