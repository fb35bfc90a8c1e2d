// The normal of a distance field, from raymarch/04-lambert.
#ifndef NORMAL_GLSL
#define NORMAL_GLSL

// The shader that includes this file defines the field.
float sceneDistance(vec3 point);

// The direction in which the field grows fastest: straight out of the surface.
vec3 normalAt(vec3 point) {
    // Compare the field a little ahead and a little behind, along each axis.
    const float nudge = 1e-3;
    const vec3 dx = vec3(nudge, 0.0, 0.0);
    const vec3 dy = vec3(0.0, nudge, 0.0);
    const vec3 dz = vec3(0.0, 0.0, nudge);
    vec3 slope = vec3(sceneDistance(point + dx) - sceneDistance(point - dx),
                      sceneDistance(point + dy) - sceneDistance(point - dy),
                      sceneDistance(point + dz) - sceneDistance(point - dz));

    // Rounding can swallow the nudge, and a zero vector has no direction.
    return slope == vec3(0.0) ? vec3(0.0, 1.0, 0.0) : normalize(slope);
}

#endif
