#include "ui/inspect/ray_figure.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <span>

#include "ui/widgets/widgets.h"

namespace raytoy::ui {
namespace {

glm::dvec3 endOf(const RaySegment& segment, double missLength) {
    const double length = glm::length(segment.direction);
    return segment.at(segment.hit.value_or(length > 0 ? missLength / length : 0));
}

/// The first hit, or else where a marched ray came nearest to a surface.
glm::dvec3 focusOf(const RaySegment& first, double missLength) {
    if (first.hit || first.steps.empty()) return endOf(first, missLength);
    return first.at(std::ranges::min(first.steps, {}, &RaySegment::Step::radius).distance);
}

/// Makes the view's plane hold the first ray, and either the vertical or a shadow ray that is marched.
void aim(const RayPath& path, DiagramView& view) {
    const glm::dvec3 first = path.segments.front().direction;
    const glm::dvec3 vertical = {0, 1, 0};
    const bool hasMarchedShadow =
        path.segments.size() > 1 && path.segments[1].isShadow && !path.segments[1].steps.empty();
    for (const glm::dvec3& second : {vertical, hasMarchedShadow ? path.segments[1].direction : vertical}) {
        const glm::dvec3 across = glm::cross(first, second);
        const glm::dvec3 level = glm::cross(vertical, across);
        if (!(glm::length(level) > 0.02)) continue;
        view.right = glm::normalize(glm::dot(level, first) < 0 ? -level : level);
        view.up = glm::normalize(glm::cross(across, view.right));
        if (view.up.y < 0) view.up = -view.up;
    }
}

/// A screen that stands behind the hit would only mislead.
bool showsScreen(const RayPath& path) {
    if (!path.screen || path.segments.empty()) return false;
    const RaySegment& first = path.segments.front();
    return !first.hit || glm::distance(first.origin, path.screen->pixel) <
                             glm::distance(first.origin, first.at(*first.hit));
}

/// Fills the cells that lie inside a shape, cut off where the field is zero, and draws that edge.
void addSlice(const FieldSlice& slice, const DiagramView& view, Figure& figure) {
    const auto cellAt = [&](int x, int y) {
        const glm::dvec3 point = slice.plane.corner + slice.plane.across * ((x + 0.5) / slice.size.width) +
                                 slice.plane.up * ((y + 0.5) / slice.size.height);
        return std::pair(view.project(point),
                         slice.distances[static_cast<size_t>(y) * static_cast<size_t>(slice.size.width) +
                                         static_cast<size_t>(x)]);
    };
    std::vector<Figure::Stroke> edges;
    for (int y = 0; y + 1 < slice.size.height; ++y) {
        for (int x = 0; x + 1 < slice.size.width; ++x) {
            const std::array corners = {cellAt(x, y), cellAt(x, y + 1), cellAt(x + 1, y + 1),
                                        cellAt(x + 1, y)};
            Figure::Stroke inside{{}, ink::solid, 0, true};
            Figure::Stroke edge{{}, ink::outline};
            for (size_t index = 0; index < corners.size(); ++index) {
                const auto& [from, before] = corners.at(index);
                const auto& [to, after] = corners.at((index + 1) % corners.size());
                if (before < 0) inside.points.push_back(from);
                if ((before < 0) == (after < 0) || !std::isfinite(before - after)) continue;
                const float share = before / (before - after);
                inside.points.emplace_back(std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share));
                edge.points.push_back(inside.points.back());
            }
            if (inside.points.size() > 2) figure.strokes.push_back(std::move(inside));
            if (edge.points.size() == 2) edges.push_back(std::move(edge));
        }
    }
    figure.strokes.insert(figure.strokes.end(), edges.begin(), edges.end());
}

void addShapes(const RayPath& path, const DiagramView& view, Figure& figure) {
    if (path.floor) {
        // Lines a power of two apart, about six across the view.
        const double pitch = std::exp2(std::round(std::log2(view.size.x / view.scale / 6)));
        const glm::dvec3 middle = {std::round(view.centre.x / pitch) * pitch, *path.floor,
                                   std::round(view.centre.z / pitch) * pitch};
        for (int line = -4; line <= 4; ++line) {
            for (const auto& [along, across] : {std::pair(glm::dvec3(1, 0, 0), glm::dvec3(0, 0, 1)),
                                                std::pair(glm::dvec3(0, 0, 1), glm::dvec3(1, 0, 0))}) {
                const glm::dvec3 point = middle + across * (line * pitch);
                figure.strokes.push_back(
                    {{view.project(point - 4 * pitch * along), view.project(point + 4 * pitch * along)},
                     color::line});
            }
        }
    }
    std::vector<RayPath::Sphere> spheres = path.spheres;
    std::ranges::sort(spheres, {}, [&](const RayPath::Sphere& each) {
        return glm::dot(each.centre, glm::cross(view.right, view.up));
    });
    for (const RayPath::Sphere& sphere : spheres) {
        const auto radius = static_cast<float>(std::min(sphere.radius * view.scale, 1e5));
        const auto liesOnIt = [&](const RaySegment& each) {
            return each.hit && std::abs(glm::distance(each.at(*each.hit), sphere.centre) - sphere.radius) <
                                   1e-3 * sphere.radius;
        };
        // One that no ray meets lies before or behind the rays, and so is only hinted at.
        const bool isMet = std::ranges::any_of(path.segments, liesOnIt);
        const glm::vec3 rgb = glm::clamp(sphere.paint.value_or(glm::dvec3(0.6)), 0.0, 1.0);
        const auto paint = [&](float opacity) { return ImU32(ImColor(rgb.r, rgb.g, rgb.b, opacity)); };
        // A huge one, such as the sky, would cover all the rest.
        if (isMet && radius < view.size.x)
            figure.addCircle(view.project(sphere.centre), radius, paint(0.35F), true);
        figure.addCircle(view.project(sphere.centre), radius, paint(isMet ? 0.9F : 0.3F));
    }
}

void addScreen(const RayPath::Screen& screen, const DiagramView& view, Figure& figure) {
    Figure::Stroke frame{{}, color::dim};
    for (size_t index = 0; index <= screen.corners.size(); ++index)
        frame.points.push_back(view.project(screen.corners.at(index % screen.corners.size())));
    const ImVec2 top = std::ranges::min(frame.points, {}, &ImVec2::y);
    figure.strokes.push_back(std::move(frame));
    figure.addLabel(offset(top, 0, -px(9)), "screen", color::dim);
    figure.addCircle(view.project(screen.pixel), px(3), ink::ray, true);
}

void addSegment(const RaySegment& segment, int number, const DiagramView& view, Figure& figure) {
    const ImU32 ink = segment.isShadow ? segment.hit ? color::error : ink::light : ink::ray;
    for (const RaySegment::Step& step : segment.steps) {
        const ImVec2 centre = view.project(segment.at(step.distance));
        if (step.radius * view.scale > 4 * view.size.x) continue;
        figure.addCircle(centre, static_cast<float>(std::abs(step.radius) * view.scale),
                         (ink & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 110));
        figure.addCircle(centre, px(2), ink, true);
    }
    const ImVec2 end =
        view.project(endOf(segment, view.missLength * (number == 1 && !segment.isShadow ? 1 : 0.45)));
    figure.addArrow(view.project(segment.origin), end, ink, segment.isShadow);
    if (segment.isShadow && number == 1)
        figure.addLabel(offset(end, 0, -px(11)), segment.hit ? "blocked" : "to the light", ink);
    if (!segment.hit || segment.isShadow) return;
    figure.addCircle(end, px(3), color::bright, true);
    figure.addLabel(offset(end, px(6), px(13)), number == 1 ? "hit" : std::to_string(number), color::bright);
    if (segment.light) {
        const ImVec2 toward = view.project(segment.at(*segment.hit) + *segment.light * (px(52) / view.scale));
        figure.addArrow(end, toward, ink::light);
        figure.addLabel(offset(toward, 0, -px(10)), "to the light", ink::light);
    }
    if (!segment.normal) return;
    const ImVec2 tip = view.project(segment.at(*segment.hit) + *segment.normal * (px(34) / view.scale));
    figure.addArrow(end, tip, ink::normal);
    if (number == 1) figure.addLabel(offset(tip, -px(22), -px(7)), "normal", ink::normal);
}

/// Of labels that would cover each other, the earlier stays.
void dropCoveredLabels(Figure& figure) {
    std::vector<Figure::Label> kept;
    for (const Figure::Label& each : figure.labels) {
        const auto covers = [&](const Figure::Label& other) {
            return std::abs(each.corner.y - other.corner.y) < px(12) &&
                   each.corner.x < other.corner.x + textWidth(other.text) + px(2) &&
                   other.corner.x < each.corner.x + textWidth(each.text) + px(2);
        };
        if (std::ranges::none_of(kept, covers)) kept.push_back(each);
    }
    figure.labels = std::move(kept);
}

}  // namespace

ImVec2 DiagramView::project(glm::dvec3 point) const {
    const auto along = [&](glm::dvec3 axis) {
        return static_cast<float>(std::clamp(glm::dot(point - centre, axis) * scale, -1e6, 1e6));
    };
    return {size.x / 2 + along(right), size.y / 2 - along(up)};
}

SlicePlane DiagramView::plane() const {
    // A little more than the box, since the slice ends at the centres of its outer cells.
    const glm::dvec3 across = right * (1.02 * size.x / scale);
    const glm::dvec3 upwards = up * (1.02 * size.y / scale);
    return {centre - 0.5 * (across + upwards), across, upwards};
}

DiagramView viewOf(const RayPath& path, ImVec2 size, double yaw, double pitch, double zoom) {
    DiagramView view{{}, {1, 0, 0}, {0, 1, 0}, 1, size};
    if (path.segments.empty()) return view;
    const RaySegment& first = path.segments.front();
    // Circles of a march are true only in a plane that holds the ray. Solid shapes read better a little from
    // above.
    const bool isMarched = !first.steps.empty();
    aim(path, view);
    const glm::dvec3 towardViewer = glm::cross(view.right, view.up);
    yaw += isMarched ? 0 : 0.3;
    pitch += isMarched ? 0 : 0.3;
    view.right = std::cos(yaw) * view.right + std::sin(yaw) * towardViewer;
    view.up = std::cos(pitch) * view.up + std::sin(pitch) * glm::cross(view.up, view.right);
    view.missLength =
        first.hit.value_or(isMarched ? 1.4 * glm::distance(first.origin, focusOf(first, 1)) + 1 : 3.5);
    view.centre = focusOf(first, view.missLength);
    // Zooming in should keep the bounces near the first hit in sight.
    glm::dvec3 sum(0);
    double count = 0;
    for (const RaySegment& segment : path.segments) {
        if (!segment.hit || segment.isShadow ||
            glm::distance(segment.at(*segment.hit), view.centre) > view.missLength / 4)
            continue;
        sum += segment.at(*segment.hit);
        ++count;
    }
    if (count > 1) view.centre = sum / count;

    std::vector<glm::dvec3> points = {first.origin, endOf(first, view.missLength)};
    for (const RaySegment& segment : std::span(path.segments).subspan(1)) {
        // A far hit, as on the horizon, would shrink all else to a dot.
        if (segment.hit.value_or(0) < 3 * view.missLength)
            points.push_back(endOf(segment, 0.45 * view.missLength));
    }
    if (path.screen && showsScreen(path))
        points.insert(points.end(), path.screen->corners.begin(), path.screen->corners.end());
    glm::dvec2 low(HUGE_VAL);
    glm::dvec2 high(-HUGE_VAL);
    for (const glm::dvec3& point : points) {
        const glm::dvec2 flat = {glm::dot(point - view.centre, view.right),
                                 glm::dot(point - view.centre, view.up)};
        low = glm::min(low, flat);
        high = glm::max(high, flat);
    }
    const glm::dvec2 extent = glm::max(high - low, 1e-6);
    view.scale = zoom * std::min(0.74 * size.x / extent.x, 0.76 * size.y / extent.y);
    const glm::dvec2 middle = (low + high) / (2 * std::max(zoom * zoom, 1.0));
    view.centre += (middle.x + 0.04 * size.x / view.scale) * view.right + middle.y * view.up;
    return view;
}

Figure figureOf(const RayPath& path, const FieldSlice* slice, const DiagramView& view) {
    Figure figure{view.size};
    if (slice) addSlice(*slice, view, figure);
    addShapes(path, view, figure);
    if (path.screen && showsScreen(path)) addScreen(*path.screen, view, figure);
    int number = 0;
    for (const RaySegment& segment : path.segments)
        addSegment(segment, number += segment.isShadow ? 0 : 1, view, figure);
    if (path.segments.empty()) return figure;
    const ImVec2 eye = view.project(path.segments.front().origin);
    figure.addCircle(eye, px(4), color::bright, true);
    figure.addLabel(offset(eye, -px(2), px(14)), "eye", color::bright);
    dropCoveredLabels(figure);
    return figure;
}

}  // namespace raytoy::ui
