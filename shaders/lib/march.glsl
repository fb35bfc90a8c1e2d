// The marching loop, from raymarch/03-sphere.
#ifndef MARCH_GLSL
#define MARCH_GLSL

#include "ray.glsl"

// The shader that includes this file defines the field.
float sceneDistance(vec3 point);

// The sceneRadius of a scene that has no end.
const float ENDLESS = 1e9;

// The distance along the ray to the first surface, or NO_HIT.
// The whole scene must lie within sceneRadius of the origin.
float march(Ray ray, int steps, float hitDistance, float sceneRadius) { // @ray ray.origin, ray.direction
    // Once the whole scene is behind it, a ray can hit nothing. Stopping there
    // saves time, and keeps its ever longer strides from overflowing a float.
    float closestToOrigin = -dot(ray.origin, ray.direction);
    float pastScene = closestToOrigin + sceneRadius;

    float t = 0.0;
    float gap = sceneDistance(ray.origin); // @march t, gap
    for (int i = 1; i < steps && gap >= hitDistance && t < pastScene; i++) {
        // Nothing is nearer than gap, so the ray can safely go that far.
        t += gap;
        gap = sceneDistance(pointAt(ray, t)); // @march t, gap
    }
    t = gap < hitDistance ? t : NO_HIT;
    return t; // @hit t
}

#endif
