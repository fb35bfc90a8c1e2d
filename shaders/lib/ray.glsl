// Rays, from raytrace/01-rays and raytrace/02-sphere.
#ifndef RAY_GLSL
#define RAY_GLSL

// The points origin + t * direction, for t > 0. The direction has length 1,
// so t is a distance.
struct Ray {
    vec3 origin;
    vec3 direction;
};

// The distance to a miss: further than any real hit.
const float NO_HIT = 1e30;

vec3 pointAt(Ray ray, float t) {
    return ray.origin + t * ray.direction;
}

#endif
