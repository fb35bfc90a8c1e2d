#version 330 core

#include "../../lib/lambert.glsl"
#include "../../lib/march.glsl"
#include "../../lib/normal.glsl"
#include "../../lib/sphere-distance.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 16; // @range 1 200  How often a ray may advance before it gives up.
uniform float hitDistance = 0.01; // @range 1e-5 0.5 @log  How near a surface counts as touching it.
uniform float radius = 1.0; // @range 0.2 1.9  The size of the spheres.
uniform float cellSize = 4.0; // @range 2.5 10  The distance from one copy to the next.
uniform bool truncate = false; // Wrap with the fmod of C and HLSL instead of GLSL's mod.
uniform vec3 lightDirection = vec3(1.0, 1.0, -1.0); // @direction  The way toward the light.
uniform float ambient = 0.1; // @range 0 0.5  Light that reaches every surface alike.

// The remainder as C and HLSL have it: the quotient is rounded toward zero, so a
// negative point stays negative. GLSL's mod() has floor() where this has trunc().
vec3 truncatedMod(vec3 point, float period) {
    return point - period * trunc(point / period);
}

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    // Cut space into cubes, and measure the point from the middle of its own cube.
    vec3 wrapped = truncate ? truncatedMod(point, cellSize) : mod(point, cellSize);
    vec3 local = wrapped - 0.5 * cellSize;
    return sphereDistance(local, radius);
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = vec3(0.0);
    float t = march(ray, steps, hitDistance, ENDLESS);
    if (t < NO_HIT) {
        vec3 normal = normalAt(pointAt(ray, t)); // @normal normal
        color = vec3(lambert(normal, normalize(lightDirection)) + ambient);
    }
    fragColor = vec4(color, 1.0);
}
