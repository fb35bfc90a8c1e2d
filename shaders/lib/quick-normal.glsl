// A cheaper normal for a distance field, from lighting/02-sun.
#ifndef QUICK_NORMAL_GLSL
#define QUICK_NORMAL_GLSL

// The shader that includes this file defines the field.
float sceneDistance(vec3 point);

// The field's slope from four samples instead of six.
vec3 normalAt(vec3 point) {
    // Four corners of a cube that form a tetrahedron. They add up to zero.
    const vec3 a = vec3(1.0, -1.0, -1.0);
    const vec3 b = vec3(-1.0, 1.0, -1.0);
    const vec3 c = vec3(-1.0, -1.0, 1.0);
    const vec3 d = vec3(1.0, 1.0, 1.0);

    // Each corner pulls its own way, harder where the field is greater.
    const float nudge = 1e-3;
    vec3 slope = a * sceneDistance(point + nudge * a)
               + b * sceneDistance(point + nudge * b)
               + c * sceneDistance(point + nudge * c)
               + d * sceneDistance(point + nudge * d);

    // Rounding can swallow the nudge, and a zero vector has no direction.
    return slope == vec3(0.0) ? vec3(0.0, 1.0, 0.0) : normalize(slope);
}

#endif
