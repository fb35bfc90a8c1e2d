// The scene of the tutorial step raytrace/10-emissive, traced with real recursion.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include <glm/glm.hpp>

namespace cpu_raytracer {

using Vec3 = glm::dvec3;

struct Ray {
    Vec3 origin;
    Vec3 direction;  // length 1
};

struct Sphere {
    Vec3 center;
    double radius;
    Vec3 color;  // the light of an emitter, or the tint of a mirror
    bool emits;
    Vec3 fade{0.0};  // how fast an emitter's red, green and blue fade toward its rim
};

struct Hit {
    double t;
    const Sphere* sphere;
};

inline constexpr double defaultFieldOfView = 40.0;
inline constexpr double reflectivity = 0.9;  // under 1, so that every path ends
inline constexpr double minPower = 0.01;
inline constexpr double surfaceOffset = 1e-4;

// shaders/raytrace/10-emissive/scene.glsl holds the same list.
inline const std::array scene = {
    // The ground is a sphere too, only a large one.
    Sphere{{0.0, -101.0, -5.0}, 100.0, {0.16, 0.16, 0.22}, false},
    // Mirrors: silver, gold, copper, jade and steel.
    Sphere{{0.0, 0.0, -5.8}, 1.0, {0.9, 0.92, 0.98}, false},
    Sphere{{-1.75, -0.42, -5.2}, 0.6, {1.0, 0.62, 0.16}, false},
    Sphere{{1.6, -0.53, -4.9}, 0.48, {1.0, 0.42, 0.3}, false},
    Sphere{{-0.8, -0.79, -4.1}, 0.22, {0.25, 0.9, 0.7}, false},
    Sphere{{4.0, -0.52, -8.0}, 0.6, {0.5, 0.6, 0.95}, false},
    // Lanterns.
    Sphere{{0.7, -0.82, -4.2}, 0.19, {16.0, 7.0, 1.6}, true, {1.0, 2.5, 5.0}},
    Sphere{{-1.5, -0.91, -3.9}, 0.11, {2.0, 9.0, 16.0}, true, {5.0, 2.0, 1.0}},
    Sphere{{-4.1, -0.87, -7.5}, 0.25, {16.0, 2.5, 4.0}, true, {1.0, 5.0, 2.5}},
    Sphere{{1.8, -0.93, -3.9}, 0.09, {3.0, 14.0, 6.0}, true, {5.0, 1.0, 2.0}},
    // A moon, the sunset ahead, and the evening sky behind and above.
    Sphere{{-11.0, 6.5, -30.0}, 0.9, {6.0, 5.0, 3.5}, true, {1.0, 1.3, 1.0}},
    Sphere{{250.0, -200.0, -1000.0}, 1000.0, {4.0, 0.9, 0.2}, true, {22.0, 40.0, 1.5}},
    Sphere{{-300.0, 300.0, 1000.0}, 1050.0, {2.2, 1.6, 1.5}, true, {4.5, 3.8, 2.0}},
    Sphere{{0.0, 1200.0, 0.0}, 1050.0, {0.1, 0.3, 0.9}, true, {5.0, 4.0, 2.5}},
};

// The distance to where the ray enters the sphere, if that is in front of the ray.
inline std::optional<double> intersect(const Ray& ray, const Sphere& sphere) {
    // |offset + t * direction| = radius gives the quadratic t^2 + 2bt + c = 0.
    const Vec3 offset = ray.origin - sphere.center;
    const double b = glm::dot(offset, ray.direction);
    const double c = glm::dot(offset, offset) - sphere.radius * sphere.radius;
    const double discriminant = b * b - c;
    if (discriminant < 0.0) {
        return std::nullopt;
    }
    const double t = -b - std::sqrt(discriminant);
    return t > 0.0 ? std::optional(t) : std::nullopt;
}

inline std::optional<Hit> nearestHit(const Ray& ray, std::span<const Sphere> spheres = scene) {
    std::optional<Hit> nearest;
    for (const Sphere& sphere : spheres) {
        const std::optional<double> t = intersect(ray, sphere);
        if (t && (!nearest || *t < nearest->t)) {
            nearest = Hit{*t, &sphere};
        }
    }
    return nearest;
}

// The light that comes back along a ray, scaled by the power that the ray has left.
inline Vec3 trace(const Ray& ray, const Vec3& power = Vec3(1.0), std::span<const Sphere> spheres = scene) {
    if (std::max({power.r, power.g, power.b}) < minPower) {
        return Vec3(0.0);
    }
    const std::optional<Hit> hit = nearestHit(ray, spheres);
    if (!hit) {
        return Vec3(0.0);
    }
    const Sphere& sphere = *hit->sphere;
    const Vec3 point = ray.origin + hit->t * ray.direction;
    const Vec3 normal = glm::normalize(point - sphere.center);

    // 1 where the ray meets the sphere head on, and 0 at its rim.
    const double facing = std::clamp(-glm::dot(ray.direction, normal), 0.0, 1.0);
    if (sphere.emits) {
        return power * sphere.color * glm::pow(Vec3(facing), sphere.fade);
    }

    // A mirror takes its share of the power, and less at a grazing angle.
    const Vec3 kept = reflectivity * glm::mix(sphere.color, Vec3(1.0), std::pow(1.0 - facing, 5.0));
    const Ray mirrored{point + surfaceOffset * normal, glm::reflect(ray.direction, normal)};
    return trace(mirrored, power * kept, spheres);
}

// The ray through the centre of a pixel, counted from the bottom left.
// The field of view is vertical, in degrees.
inline Ray cameraRay(glm::ivec2 pixel, glm::ivec2 size, double fieldOfView = defaultFieldOfView) {
    const glm::dvec2 center = glm::dvec2(pixel) + 0.5;
    const glm::dvec2 onScreen = (2.0 * center - glm::dvec2(size)) / static_cast<double>(size.y);
    const double focalLength = 1.0 / std::tan(glm::radians(0.5 * fieldOfView));
    return {Vec3(0.0), glm::normalize(Vec3(onScreen, -focalLength))};
}

// Eases light of any strength into 0..1, and allows for the screen's gamma.
inline Vec3 toDisplay(const Vec3& light) {
    return glm::pow(light / (1.0 + light), Vec3(0.4545));
}

}  // namespace cpu_raytracer
