#pragma once

#include "model/ray_path.h"
#include "ui/notes/figure.h"

namespace raytoy::ui {

/// A parallel projection of the scene into a box of pixels.
struct DiagramView {
    glm::dvec3 centre{};
    glm::dvec3 right{};
    glm::dvec3 up{};
    /// Pixels for one unit of the scene.
    double scale = 1;
    ImVec2 size;
    /// How long a ray that hits nothing is drawn.
    double missLength = 1;

    ImVec2 project(glm::dvec3 point) const;
    /// What the box shows of the plane through `centre`.
    SlicePlane plane() const;
};

/// At rest it looks at the first ray from the side, and holds the whole path.
DiagramView viewOf(const RayPath& path, ImVec2 size, double yaw, double pitch, double zoom);

/// `slice` may be null.
Figure figureOf(const RayPath& path, const FieldSlice* slice, const DiagramView& view);

}  // namespace raytoy::ui
