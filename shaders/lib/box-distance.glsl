// The distance field of a box, from raymarch/05-boxes.
#ifndef BOX_DISTANCE_GLSL
#define BOX_DISTANCE_GLSL

// The distance from a point to a box at the origin. Negative inside.
float boxDistance(vec3 point, vec3 halfSize) {
    // By symmetry one corner serves for all. How far past each face is the point?
    vec3 past = abs(point) - halfSize;

    // Outside, only the faces that the point is past add to the distance.
    float outside = length(max(past, 0.0));

    // Inside, all three are negative, and the nearest face is the least so.
    float inside = min(max(past.x, max(past.y, past.z)), 0.0);
    return outside + inside;
}

#endif
