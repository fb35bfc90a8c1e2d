#version 330 core

#include "../../lib/secondary-rays.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 lightDirection = vec3(1.0, 1.0, 1.0); // @direction  The way toward the light.
uniform int bounces = 8; // @range 1 16  How many surfaces a ray may visit.

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 toLight = normalize(lightDirection);
    vec3 color = vec3(0.0);

    // The share of red, green and blue that survives the mirrors met so far.
    vec3 tint = vec3(1.0);

    for (int bounce = 0; bounce < bounces; bounce++) {
        Hit hit = intersectScene(ray);
        if (hit.t == NO_HIT) {
            break;
        }

        // This surface's own lit colour reaches the eye through those mirrors.
        color += tint * hit.color * directLight(hit, toLight);

        // Whatever comes next is seen in this surface too, and takes on its colour.
        tint *= hit.color;
        ray = rayFrom(hit, reflect(ray.direction, hit.normal));
    }
    fragColor = vec4(color, 1.0);
}
