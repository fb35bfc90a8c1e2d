// A marching loop for outdoor scenes, from lighting/01-scene.
#ifndef CAST_GLSL
#define CAST_GLSL

#include "ray.glsl"

uniform int steps = 200; // @range 1 400  How often a ray may advance.
uniform float hitDistance = 1e-3; // @range 1e-5 0.1 @log  How near a surface counts as touching it.
uniform float farDistance = 20.0; // @range 1 100 @log  How far a ray must get to count as a miss.

// The shader that includes this file defines the field.
float sceneDistance(vec3 point);

// The distance along the ray to the first surface, or NO_HIT.
float castRay(Ray ray) { // @ray ray.origin, ray.direction
    float t = 0.0;
    for (int i = 0; i < steps; i++) {
        float gap = sceneDistance(pointAt(ray, t)); // @march t, gap
        if (gap < hitDistance) {
            break;
        }
        t += gap;
        if (t > farDistance) {
            break;
        }
    }

    // A ray that ran out of steps was creeping along a surface: call that a hit.
    t = t > farDistance ? NO_HIT : t;
    return t; // @hit t
}

#endif
