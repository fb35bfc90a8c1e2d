// The distance field of a sphere, from raymarch/03-sphere.
#ifndef SPHERE_DISTANCE_GLSL
#define SPHERE_DISTANCE_GLSL

// The distance from a point to a sphere at the origin. Negative inside.
float sphereDistance(vec3 point, float radius) {
    return length(point) - radius;
}

#endif
