// Where a ray meets a sphere, from raytrace/02-sphere.
#ifndef SPHERE_GLSL
#define SPHERE_GLSL

#include "ray.glsl"

// The distance along the ray to where it enters the sphere, or NO_HIT.
float intersectSphere(Ray ray, vec3 center, float radius) { // @sphere center, radius
    // On the sphere, |offset + t * direction| = radius.
    vec3 offset = ray.origin - center;

    // Squaring both sides gives the quadratic t*t + 2*b*t + c = 0.
    float b = dot(offset, ray.direction);
    float c = dot(offset, offset) - radius * radius;

    // With no real root, the ray passes by.
    float discriminant = b * b - c;
    if (discriminant < 0.0) {
        return NO_HIT;
    }

    // The smaller root is the way in. It counts only in front of the ray.
    float t = -b - sqrt(discriminant);
    return t > 0.0 ? t : NO_HIT;
}

#endif
