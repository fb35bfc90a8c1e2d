// The letters T and U, from raymarch/06-letters.
#ifndef LETTERS_GLSL
#define LETTERS_GLSL

#include "box-distance.glsl"

uniform float bendRadius = 3.2; // @range 1 4.5  Half the width of the U.
uniform float tubeRadius = 1.0; // @range 0.2 1.1  Half the thickness of the U.
uniform float cutterY = 9.0; // @range 0 17  The height of the box that is cut out of the link.

// A crossbar on a stem.
float letterT(vec3 point) {
    float bar = boxDistance(point - vec3(0.0, 4.0, 0.0), vec3(5.0, 1.0, 1.0));
    float stem = boxDistance(point, vec3(1.0, 5.0, 1.0));
    return min(bar, stem);
}

// An upright chain link at the origin: a ring, pulled apart along y.
float linkDistance(vec3 point, float halfLength, float bend, float tube) {
    // Take out the straight part, which leaves a plain ring in the xy plane.
    vec2 onPlane = vec2(point.x, max(abs(point.y) - halfLength, 0.0));

    // Measure to the ring's centre line: first within its plane, then along z.
    vec2 fromLine = vec2(length(onPlane) - bend, point.z);

    // The tube is every point near enough to that line.
    return length(fromLine) - tube;
}

// A chain link with its top cut off.
float letterU(vec3 point) {
    float link = linkDistance(point - vec3(0.0, 2.5, 0.0), 4.0, bendRadius, tubeRadius);
    float cutter = boxDistance(point - vec3(0.0, cutterY, 0.0), vec3(9.0, 4.0, 1.1));

    // Subtraction: inside the link and also outside the cutter.
    return max(link, -cutter);
}

#endif
