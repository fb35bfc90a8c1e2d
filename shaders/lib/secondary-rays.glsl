// Rays that start on a surface, from raytrace/07-shadow.
#ifndef SECONDARY_RAYS_GLSL
#define SECONDARY_RAYS_GLSL

#include "lambert.glsl"
#include "three-spheres.glsl"

uniform float surfaceOffset = 1e-4; // @range 1e-9 0.3 @log  How far off its surface a new ray starts.

// A new ray from a hit. Rounding can leave the point just under its surface,
// where the ray would hit that surface again, so lift it along the normal.
Ray rayFrom(Hit hit, vec3 direction) {
    return Ray(hit.point + surfaceOffset * hit.normal, direction);
}

// The light that reaches a hit straight from the source.
float directLight(Hit hit, vec3 toLight) { // @shadow
    // Look toward the light. Anything in the way casts a shadow here.
    Hit blocker = intersectScene(rayFrom(hit, toLight));
    if (blocker.t < NO_HIT) {
        return 0.0;
    }

    // The shadow ray escaped, so the point is lit.
    return lambert(hit.normal, toLight);
}

#endif
