#version 330 core

#include "../../lib/lambert.glsl"
#include "../../lib/letters.glsl"
#include "../../lib/march.glsl"
#include "../../lib/normal.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 400; // @range 1 1000  How often a ray may advance before it gives up.
uniform float hitDistance = 1e-4; // @range 1e-5 0.5 @log  How near a surface counts as touching it.
uniform float spacing = 20.0; // @range 5 25  From the middle of a cell to each of its letters.
uniform float cellSize = 70.0; // @range 62 140  The distance from one copy to the next.
uniform bool wallOnly = false; // Repeat in x and y only, as one far wall.
uniform vec3 lightDirection = vec3(1.0, 1.0, -2.0); // @direction  The way toward the light.
uniform float ambient = 0.1; // @range 0 0.5  Light that reaches every surface alike.

// Far enough for the narrow view to take in many letters.
const float WALL_Z = 1400.0;

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    // Cut space into cubes, and measure the point from the middle of its own cube.
    vec3 local = mod(point, cellSize) - 0.5 * cellSize;

    // Along an axis that is not wrapped, there is only one copy.
    if (wallOnly) {
        local.z = point.z - WALL_Z;
    }

    vec3 toSide = vec3(spacing, 0.0, 0.0);
    return min(letterT(local + toSide), letterU(local - toSide));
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
