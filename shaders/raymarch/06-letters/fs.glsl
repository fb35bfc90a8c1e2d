#version 330 core

#include "../../lib/box-distance.glsl"
#include "../../lib/lambert.glsl"
#include "../../lib/march.glsl"
#include "../../lib/normal.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 400; // @range 1 1000  How often a ray may advance before it gives up.
uniform float hitDistance = 1e-4; // @range 1e-5 0.5 @log  How near a surface counts as touching it.
uniform float spacing = 10.0; // @range 5 14  From the middle of the U to the middle of each T.
uniform float bendRadius = 3.2; // @range 1 4.5  Half the width of the U.
uniform float tubeRadius = 1.0; // @range 0.2 1.1  Half the thickness of the U.
uniform float cutterY = 9.0; // @range 0 17  The height of the box that is cut out of the link.
uniform vec3 lightDirection = vec3(1.0, 1.0, -2.0); // @direction  The way toward the light.
uniform float ambient = 0.1; // @range 0 0.5  Light that reaches every surface alike.

// Everything lies within this distance of the origin, at any setting.
const float SCENE_RADIUS = 20.0;

// A crossbar on a stem.
float letterT(vec3 point) {
    float bar = boxDistance(point - vec3(0.0, 4.0, 0.0), vec3(5.0, 1.0, 1.0));
    float stem = boxDistance(point, vec3(1.0, 5.0, 1.0));
    return min(bar, stem);
}

// An upright chain link at the origin: a ring, pulled apart along y.
float linkDistance(vec3 point, float halfLength, float bend, float tube) {
    // Take out the straight part, which leaves a plain ring in the xy plane.
    vec2 onPlane = vec2(point.x, max(abs(point.y) - halfLength, 0.0));

    // Measure to the ring's centre line: first within its plane, then along z.
    vec2 fromLine = vec2(length(onPlane) - bend, point.z);

    // The tube is every point near enough to that line.
    return length(fromLine) - tube;
}

// A chain link with its top cut off.
float letterU(vec3 point) {
    float link = linkDistance(point - vec3(0.0, 2.5, 0.0), 4.0, bendRadius, tubeRadius);
    float cutter = boxDistance(point - vec3(0.0, cutterY, 0.0), vec3(9.0, 4.0, 1.1));

    // Subtraction: inside the link and also outside the cutter.
    return max(link, -cutter);
}

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    // abs() mirrors the left half of space onto the right, so one T serves for both.
    vec3 fromT = vec3(abs(point.x) - spacing, point.yz);
    return min(letterT(fromT), letterU(point));
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = vec3(0.0);
    float t = march(ray, steps, hitDistance, SCENE_RADIUS);
    if (t < NO_HIT) {
        vec3 normal = normalAt(pointAt(ray, t)); // @normal normal
        color = vec3(lambert(normal, normalize(lightDirection)) + ambient);
    }
    fragColor = vec4(color, 1.0);
}
