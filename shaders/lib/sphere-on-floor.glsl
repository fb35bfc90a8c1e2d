// The scene of the lighting track, from lighting/01-scene.
#ifndef SPHERE_ON_FLOOR_GLSL
#define SPHERE_ON_FLOOR_GLSL

#include "sphere-distance.glsl"

uniform float radius = 0.25; // @range 0.05 0.6  The size of the sphere.

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    float sphere = sphereDistance(point, radius);

    // The distance to the floor, y = -0.25, is the height above it.
    float ground = point.y + 0.25;
    return min(sphere, ground);
}

#endif
