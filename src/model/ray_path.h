#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "base/image.h"

namespace raytoy {

/// One straight part of the way that a pixel's ray went.
struct RaySegment {
    struct Step {
        double distance = 0;
        double radius = 0;
    };

    glm::dvec3 origin{};
    glm::dvec3 direction{};
    bool isShadow = false;
    /// Nothing for a miss.
    std::optional<double> hit;
    std::optional<glm::dvec3> normal;
    /// From the hit toward a light.
    std::optional<glm::dvec3> light;
    std::vector<Step> steps;

    glm::dvec3 at(double distance) const { return origin + distance * direction; }
};

/// What the annotations of a shader reported for one pixel, in the scene's own space.
struct RayPath {
    struct Sphere {
        glm::dvec3 centre{};
        double radius = 0;
        std::optional<glm::dvec3> paint;
    };
    struct Screen {
        glm::dvec3 pixel{};
        /// Round its edge, from the bottom left.
        std::array<glm::dvec3, 4> corners{};
    };

    std::vector<RaySegment> segments;
    std::vector<Sphere> spheres;
    std::optional<double> floor;
    std::optional<Screen> screen;
    /// The ray did more than was recorded.
    bool isCut = false;
};

/// A rectangle of the scene, from one corner along two edges.
struct SlicePlane {
    glm::dvec3 corner{};
    glm::dvec3 across{};
    glm::dvec3 up{};

    bool operator==(const SlicePlane&) const = default;
};

/// A distance field at the centres of a grid on a plane, bottom row first.
struct FieldSlice {
    SlicePlane plane;
    Size size;
    std::vector<float> distances;
};

}  // namespace raytoy
