#version 330 core

#include "../../lib/lambert.glsl"
#include "../../lib/three-spheres.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 lightDirection = vec3(1.0, 1.0, 1.0); // @direction  The way toward the light.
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

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 toLight = normalize(lightDirection);
    vec3 color = vec3(0.0);
    Hit hit = intersectScene(ray);
    if (hit.t < NO_HIT) {
        color = hit.color * directLight(hit, toLight);
    }
    fragColor = vec4(color, 1.0);
}
