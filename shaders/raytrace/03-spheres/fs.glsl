#version 330 core

#include "../../lib/sphere.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform float radius = 0.5; // @range 0.1 1  The size of all three spheres.
uniform vec3 leftCenter = vec3(-2.0, 0.0, -3.5); // @range -4 4  Where the left sphere is.
uniform vec3 middleCenter = vec3(-0.5, 0.0, -3.0); // @range -4 4  Where the middle sphere is.
uniform vec3 rightCenter = vec3(1.0, 0.0, -2.2); // @range -4 4  Where the right sphere is.
uniform vec3 leftColor = vec3(1.0, 0.3, 0.3); // @color  The paint on the left sphere.
uniform vec3 middleColor = vec3(0.3, 1.0, 0.3); // @color  The paint on the middle sphere.
uniform vec3 rightColor = vec3(0.3, 0.3, 1.0); // @color  The paint on the right sphere.

// The nearest surface that a ray has met so far.
struct Hit {
    float t;
    vec3 color;
};

// Replaces the nearest hit if this sphere is nearer still.
void trySphere(Ray ray, vec3 center, vec3 color, inout Hit nearest) {
    float t = intersectSphere(ray, center, radius); // @paint color
    if (t < nearest.t) {
        nearest.t = t;
        nearest.color = color;
    }
}

Hit intersectScene(Ray ray) { // @ray ray.origin, ray.direction
    // Start from a black miss, which any real hit beats.
    Hit nearest = Hit(NO_HIT, vec3(0.0));
    trySphere(ray, leftCenter, leftColor, nearest);
    trySphere(ray, middleCenter, middleColor, nearest);
    trySphere(ray, rightCenter, rightColor, nearest);
    return nearest; // @hit nearest.t
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    Hit hit = intersectScene(ray);
    fragColor = vec4(hit.color, 1.0);
}
