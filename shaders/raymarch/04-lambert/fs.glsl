#version 330 core

#include "../../lib/lambert.glsl"
#include "../../lib/ray.glsl"
#include "../../lib/sphere-distance.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 32; // @range 1 48  How often a ray may advance before it gives up.
uniform float hitDistance = 1e-4; // @range 1e-5 0.5 @log  How near a surface counts as touching it.
uniform float radius = 1.0; // @range 0.2 2  The size of the sphere.
uniform vec3 lightDirection = vec3(1.0, 1.0, -1.0); // @direction  The way toward the light.
uniform float ambient = 0.1; // @range 0 0.5  Light that reaches every surface alike.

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

// The direction in which the field grows fastest: straight out of the surface.
vec3 normalAt(vec3 point) {
    // Compare the field a little ahead and a little behind, along each axis.
    const float nudge = 1e-3;
    const vec3 dx = vec3(nudge, 0.0, 0.0);
    const vec3 dy = vec3(0.0, nudge, 0.0);
    const vec3 dz = vec3(0.0, 0.0, nudge);
    vec3 slope = vec3(sceneDistance(point + dx) - sceneDistance(point - dx),
                      sceneDistance(point + dy) - sceneDistance(point - dy),
                      sceneDistance(point + dz) - sceneDistance(point - dz));

    // Rounding can swallow the nudge, and a zero vector has no direction.
    return slope == vec3(0.0) ? vec3(0.0, 1.0, 0.0) : normalize(slope);
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = vec3(0.0);
    float t = march(ray);
    if (t < NO_HIT) {
        vec3 normal = normalAt(pointAt(ray, t)); // @normal normal
        color = vec3(lambert(normal, normalize(lightDirection)) + ambient);
    }
    fragColor = vec4(color, 1.0);
}
