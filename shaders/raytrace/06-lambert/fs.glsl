#version 330 core

#include "../../lib/three-spheres.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 lightDirection = vec3(1.0, 1.0, 1.0); // @direction  The way toward the light.

// The share of a light that a surface catches. Both vectors have length 1.
float lambert(vec3 normal, vec3 toLight) { // @light toLight
    // The dot product is the cosine of the angle between them. It is negative
    // where the surface faces away, and there is no negative light.
    return max(0.0, dot(normal, toLight));
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 toLight = normalize(lightDirection);
    vec3 color = vec3(0.0);
    Hit hit = intersectScene(ray);
    if (hit.t < NO_HIT) {
        color = hit.color * lambert(hit.normal, toLight);
    }
    fragColor = vec4(color, 1.0);
}
