// Matt shading, from raytrace/06-lambert.
#ifndef LAMBERT_GLSL
#define LAMBERT_GLSL

// The share of a light that a surface catches. Both vectors have length 1.
float lambert(vec3 normal, vec3 toLight) {
    // The dot product is the cosine of the angle between them. It is negative
    // where the surface faces away, and there is no negative light.
    return max(0.0, dot(normal, toLight));
}

#endif
