// A level plane and its tiles, from raytrace/04-floor.
#ifndef FLOOR_GLSL
#define FLOOR_GLSL

#include "ray.glsl"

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

#endif
