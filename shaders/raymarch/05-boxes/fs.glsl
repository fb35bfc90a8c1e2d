#version 330 core

#include "../../lib/lambert.glsl"
#include "../../lib/march.glsl"
#include "../../lib/normal.glsl"
#include "../../lib/sphere-distance.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform int steps = 400; // @range 1 1000  How often a ray may advance before it gives up.
uniform float hitDistance = 1e-4; // @range 1e-5 0.5 @log  How near a surface counts as touching it.
uniform float radius = 2.0; // @range 0.2 4  The size of the sphere.
uniform vec3 sphereCenter = vec3(-3.0, 1.0, 8.0); // @range -10 10  Where the sphere is.
uniform vec3 beamCenter = vec3(0.0, -1.0, 3.0); // @range -10 10  Where the long box is.
uniform vec3 beamHalfSize = vec3(0.5, 0.5, 6.0); // @range 0.1 8  From the long box's centre to its faces.
uniform vec3 wallCenter = vec3(3.0, 0.0, 2.0); // @range -10 10  Where the upright box is.
uniform vec3 wallHalfSize = vec3(0.3, 2.0, 2.0); // @range 0.1 8  From the upright box's centre to its faces.
uniform vec3 lightDirection = vec3(1.0, 1.0, -2.0); // @direction  The way toward the light.
uniform float ambient = 0.1; // @range 0 0.5  Light that reaches every surface alike.

// Everything lies within this distance of the origin, at any setting.
const float SCENE_RADIUS = 32.0;

// The distance from a point to a box at the origin. Negative inside.
float boxDistance(vec3 point, vec3 halfSize) {
    // By symmetry one corner serves for all. How far past each face is the point?
    vec3 past = abs(point) - halfSize;

    // Outside, only the faces that the point is past add to the distance.
    float outside = length(max(past, 0.0));

    // Inside, all three are negative, and the nearest face is the least so.
    float inside = min(max(past.x, max(past.y, past.z)), 0.0);
    return outside + inside;
}

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    // To move a shape, measure the point from the shape's centre.
    float sphere = sphereDistance(point - sphereCenter, radius);
    float beam = boxDistance(point - beamCenter, beamHalfSize);
    float wall = boxDistance(point - wallCenter, wallHalfSize);

    // Union: the nearest surface of all is the nearest of the three.
    return min(sphere, min(beam, wall));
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
