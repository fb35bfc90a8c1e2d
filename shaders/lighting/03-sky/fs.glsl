#version 330 core

#include "../../lib/cast.glsl"
#include "../../lib/lambert.glsl"
#include "../../lib/quick-normal.glsl"
#include "../../lib/sphere-on-floor.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 material = vec3(0.18, 0.18, 0.18); // @color  The share of light that surfaces give back.
uniform vec3 skyColor = vec3(0.6, 0.7, 0.8); // @color  What a ray sees when it misses.
uniform vec3 sunDirection = vec3(0.8, 0.4, 0.2); // @direction  The way toward the sun.
uniform vec3 sunLight = vec3(7.0, 5.0, 3.0); // @range 0 12  The sun's strength in red, green and blue.
uniform vec3 skyLight = vec3(0.5, 0.8, 0.9); // @range 0 3  The sky's strength in red, green and blue.

// All the light that falls on a point of a surface.
vec3 lightAt(vec3 point) {
    vec3 normal = normalAt(point); // @normal normal
    vec3 toSun = normalize(sunDirection);

    // The sun: strong, warm and from one direction.
    float sunShare = lambert(normal, toSun);
    vec3 light = sunLight * sunShare;

    // The sky: a dome overhead. Facing up sees all of it, facing down none.
    float skyShare = 0.5 + 0.5 * normal.y;
    light += skyLight * skyShare;

    return light;
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = skyColor;
    float t = castRay(ray);
    if (t < NO_HIT) {
        color = material * lightAt(pointAt(ray, t));
    }
    fragColor = vec4(color, 1.0);
}
