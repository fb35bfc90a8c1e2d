#version 330 core

#include "../../lib/ray.glsl"
#include "../../lib/sphere-distance.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 200; // @range 1 400  How often a ray may advance.
uniform float hitDistance = 1e-3; // @range 1e-5 0.1 @log  How near a surface counts as touching it.
uniform float farDistance = 20.0; // @range 1 100 @log  How far a ray must get to count as a miss.
uniform float radius = 0.25; // @range 0.05 0.6  The size of the sphere.
uniform vec3 material = vec3(0.18, 0.18, 0.18); // @color  The share of light that surfaces give back.
uniform vec3 skyColor = vec3(0.6, 0.7, 0.8); // @color  What a ray sees when it misses.

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    float sphere = sphereDistance(point, radius);

    // The distance to the floor, y = -0.25, is the height above it.
    float ground = point.y + 0.25;
    return min(sphere, ground);
}

// The distance along the ray to the first surface, or NO_HIT.
float castRay(Ray ray) { // @ray ray.origin, ray.direction
    float t = 0.0;
    for (int i = 0; i < steps; i++) {
        float gap = sceneDistance(pointAt(ray, t)); // @march t, gap
        if (gap < hitDistance) {
            break;
        }
        t += gap;
        if (t > farDistance) {
            break;
        }
    }

    // A ray that ran out of steps was creeping along a surface: call that a hit.
    t = t > farDistance ? NO_HIT : t;
    return t; // @hit t
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = skyColor;
    float t = castRay(ray);
    if (t < NO_HIT) {
        color = material;
    }
    fragColor = vec4(color, 1.0);
}
