#version 330 core

#include "../../lib/ray.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 center = vec3(0.0, 0.0, -2.0); // @range -4 4  Where the sphere is.
uniform float radius = 0.5; // @range 0.1 1.5  The size of the sphere.

// The distance along the ray to where it enters the sphere, or NO_HIT.
float intersectSphere(Ray ray, vec3 center, float radius) { // @sphere center, radius
    // On the sphere, |offset + t * direction| = radius.
    vec3 offset = ray.origin - center;

    // Squaring both sides gives the quadratic t*t + 2*b*t + c = 0.
    float b = dot(offset, ray.direction);
    float c = dot(offset, offset) - radius * radius;

    // With no real root, the ray passes by.
    float discriminant = b * b - c;
    if (discriminant < 0.0) {
        return NO_HIT;
    }

    // The smaller root is the way in. It counts only in front of the ray.
    float t = -b - sqrt(discriminant);
    return t > 0.0 ? t : NO_HIT;
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    float t = intersectSphere(ray, center, radius); // @ray ray.origin, ray.direction @hit t
    vec3 color = t < NO_HIT ? vec3(1.0) : vec3(0.0);
    fragColor = vec4(color, 1.0);
}
