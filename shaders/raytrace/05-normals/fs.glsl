#version 330 core

#include "../../lib/floor.glsl"
#include "../../lib/sphere.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform float radius = 0.5; // @range 0.1 1  The size of all three spheres.
uniform vec3 leftCenter = vec3(-2.0, 0.0, -3.5); // @range -4 4  Where the left sphere is.
uniform vec3 middleCenter = vec3(-0.5, 0.0, -3.0); // @range -4 4  Where the middle sphere is.
uniform vec3 rightCenter = vec3(1.0, 0.0, -2.2); // @range -4 4  Where the right sphere is.
uniform float floorHeight = -0.5; // @range -2 -0.1  The y of the floor.
uniform int show = 0; // @choice normal position  Which vector to show as a colour.

// The nearest surface that a ray has met so far.
struct Hit {
    float t;
    vec3 point;
    vec3 normal; // length 1, straight out of the surface
};

// Replaces the nearest hit if this sphere is nearer still.
void trySphere(Ray ray, vec3 center, inout Hit nearest) {
    float t = intersectSphere(ray, center, radius);
    if (t < nearest.t) {
        nearest.t = t;
        nearest.point = pointAt(ray, t);

        // From the centre to the surface is one radius, so dividing gives length 1.
        nearest.normal = (nearest.point - center) / radius;
    }
}

// Replaces the nearest hit if the floor is nearer still.
void tryFloor(Ray ray, inout Hit nearest) {
    float t = intersectFloor(ray, floorHeight);
    if (t < nearest.t) {
        nearest.t = t;
        nearest.point = pointAt(ray, t);

        // The floor faces up everywhere.
        nearest.normal = vec3(0.0, 1.0, 0.0);
    }
}

Hit intersectScene(Ray ray) { // @ray ray.origin, ray.direction
    // Start from a miss, which any real hit beats.
    Hit nearest = Hit(NO_HIT, vec3(0.0), vec3(0.0));
    trySphere(ray, leftCenter, nearest);
    trySphere(ray, middleCenter, nearest);
    trySphere(ray, rightCenter, nearest);
    tryFloor(ray, nearest);
    return nearest; // @hit nearest.t, nearest.normal
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    Hit hit = intersectScene(ray);
    vec3 color = vec3(0.0);
    if (hit.t < NO_HIT) {
        color = show == 0 ? hit.normal : vec3(hit.point.xy, 0.5);
    }
    fragColor = vec4(color, 1.0);
}
