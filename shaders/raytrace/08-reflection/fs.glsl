#version 330 core

#include "../../lib/lambert.glsl"
#include "../../lib/secondary-rays.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 lightDirection = vec3(1.0, 1.0, 1.0); // @direction  The way toward the light.
uniform float reflectivity = 1.0; // @range 0 1  How much of the mirror image is added.

// The flat colour of whatever shows in the mirror at a hit.
vec3 mirrorImage(Ray ray, Hit hit) {
    // reflect() turns round the part of the direction that runs along the normal:
    // direction - 2 * dot(direction, normal) * normal.
    vec3 mirrored = reflect(ray.direction, hit.normal);

    // A miss is black, so it adds nothing.
    return intersectScene(rayFrom(hit, mirrored)).color;
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 toLight = normalize(lightDirection);
    vec3 color = vec3(0.0);
    Hit hit = intersectScene(ray);
    if (hit.t < NO_HIT) {
        color = hit.color * lambert(hit.normal, toLight);
        color += reflectivity * mirrorImage(ray, hit);
    }
    fragColor = vec4(color, 1.0);
}
