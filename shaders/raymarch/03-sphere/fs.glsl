#version 330 core

#include "../../lib/ray.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 32; // @range 1 48  How often a ray may advance before it gives up.
uniform float hitDistance = 1e-4; // @range 1e-5 0.5 @log  How near a surface counts as touching it.
uniform float radius = 1.0; // @range 0.2 2  The size of the sphere.

// The distance from a point to a sphere at the origin. Negative inside.
float sphereDistance(vec3 point, float radius) {
    return length(point) - radius;
}

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    return sphereDistance(point, radius);
}

// The distance along the ray to the first surface, or NO_HIT.
float march(Ray ray) { // @ray ray.origin, ray.direction
    float t = 0.0;
    for (int i = 0; i < steps; i++) {
        float gap = sceneDistance(pointAt(ray, t)); // @march t, gap
        if (gap < hitDistance) {
            return t; // @hit t
        }

        // Nothing is nearer than gap, so the ray can safely go that far.
        t += gap;
    }
    return NO_HIT;
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = vec3(0.0);
    float t = march(ray);
    if (t < NO_HIT) {
        color = vec3(1.0);
    }
    fragColor = vec4(color, 1.0);
}
