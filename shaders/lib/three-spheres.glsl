// Three spheres on a tiled floor, from raytrace/03-spheres to raytrace/05-normals.
#ifndef THREE_SPHERES_GLSL
#define THREE_SPHERES_GLSL

#include "floor.glsl"
#include "sphere.glsl"

uniform float radius = 0.5; // @range 0.1 1  The size of all three spheres.
uniform vec3 leftColor = vec3(1.0, 0.3, 0.3); // @color  The paint on the left sphere.
uniform vec3 middleColor = vec3(0.3, 1.0, 0.3); // @color  The paint on the middle sphere.
uniform vec3 rightColor = vec3(0.3, 0.3, 1.0); // @color  The paint on the right sphere.
uniform float floorHeight = -0.5; // @range -2 -0.1  The y of the floor.
uniform float checkerScale = 1.0; // @range 0.25 4  How often the pattern repeats in one unit.

// Fixed from here on: a software renderer reads constants much faster than uniforms.
const vec3 LEFT_CENTER = vec3(-2.0, 0.0, -3.5);
const vec3 MIDDLE_CENTER = vec3(-0.5, 0.0, -3.0);
const vec3 RIGHT_CENTER = vec3(1.0, 0.0, -2.2);

// The nearest surface that a ray has met so far.
struct Hit {
    float t;
    vec3 color;
    vec3 point;
    vec3 normal; // length 1, straight out of the surface
};

// Replaces the nearest hit if this sphere is nearer still.
void trySphere(Ray ray, vec3 center, vec3 color, inout Hit nearest) {
    float t = intersectSphere(ray, center, radius); // @paint color
    if (t < nearest.t) {
        nearest.t = t;
        nearest.color = color;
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
        nearest.color = checker(pointAt(ray, t).xz * checkerScale);
        nearest.point = pointAt(ray, t);

        // The floor faces up everywhere.
        nearest.normal = vec3(0.0, 1.0, 0.0);
    }
}

Hit intersectScene(Ray ray) { // @ray ray.origin, ray.direction
    // Start from a black miss, which any real hit beats.
    Hit nearest = Hit(NO_HIT, vec3(0.0), vec3(0.0), vec3(0.0));
    trySphere(ray, LEFT_CENTER, leftColor, nearest);
    trySphere(ray, MIDDLE_CENTER, middleColor, nearest);
    trySphere(ray, RIGHT_CENTER, rightColor, nearest);
    tryFloor(ray, nearest);
    return nearest; // @hit nearest.t, nearest.normal
}

#endif
