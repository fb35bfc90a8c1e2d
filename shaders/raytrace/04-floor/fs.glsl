#version 330 core

#include "../../lib/sphere.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform float radius = 0.5; // @range 0.1 1  The size of all three spheres.
uniform vec3 leftCenter = vec3(-2.0, 0.0, -3.5); // @range -4 4  Where the left sphere is.
uniform vec3 middleCenter = vec3(-0.5, 0.0, -3.0); // @range -4 4  Where the middle sphere is.
uniform vec3 rightCenter = vec3(1.0, 0.0, -2.2); // @range -4 4  Where the right sphere is.
uniform vec3 leftColor = vec3(1.0, 0.3, 0.3); // @color  The paint on the left sphere.
uniform vec3 middleColor = vec3(0.3, 1.0, 0.3); // @color  The paint on the middle sphere.
uniform vec3 rightColor = vec3(0.3, 0.3, 1.0); // @color  The paint on the right sphere.
uniform float floorHeight = -0.5; // @range -2 -0.1  The y of the floor.
uniform float checkerScale = 1.0; // @range 0.25 4  How often the pattern repeats in one unit.

// The nearest surface that a ray has met so far.
struct Hit {
    float t;
    vec3 color;
};

// The distance along the ray to the plane y = height, or NO_HIT.
float intersectFloor(Ray ray, float height) { // @floor height
    // A level ray never arrives, and would divide by zero.
    if (abs(ray.direction.y) < 1e-6) {
        return NO_HIT;
    }

    // Solve origin.y + t * direction.y = height.
    float t = (height - ray.origin.y) / ray.direction.y;
    return t > 0.0 ? t : NO_HIT;
}

// White and grey tiles, each half a unit wide.
vec3 checker(vec2 position) {
    // fract() leaves the place within a unit square. The 0.2 only shifts the tiles.
    vec2 place = fract(position + 0.2);

    // Two opposite quarters of the square are white.
    bool white = (place.x < 0.5) == (place.y < 0.5);
    return white ? vec3(1.0) : vec3(0.5);
}

// Replaces the nearest hit if this sphere is nearer still.
void trySphere(Ray ray, vec3 center, vec3 color, inout Hit nearest) {
    float t = intersectSphere(ray, center, radius); // @paint color
    if (t < nearest.t) {
        nearest.t = t;
        nearest.color = color;
    }
}

// Replaces the nearest hit if the floor is nearer still.
void tryFloor(Ray ray, inout Hit nearest) {
    float t = intersectFloor(ray, floorHeight);
    if (t < nearest.t) {
        nearest.t = t;
        nearest.color = checker(pointAt(ray, t).xz * checkerScale);
    }
}

Hit intersectScene(Ray ray) { // @ray ray.origin, ray.direction
    // Start from a black miss, which any real hit beats.
    Hit nearest = Hit(NO_HIT, vec3(0.0));
    trySphere(ray, leftCenter, leftColor, nearest);
    trySphere(ray, middleCenter, middleColor, nearest);
    trySphere(ray, rightCenter, rightColor, nearest);
    tryFloor(ray, nearest);
    return nearest; // @hit nearest.t
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    Hit hit = intersectScene(ray);
    fragColor = vec4(hit.color, 1.0);
}
