#version 330 core

#include "../../lib/cast.glsl"
#include "../../lib/lambert.glsl"
#include "../../lib/sphere-on-floor.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform vec3 material = vec3(0.18, 0.18, 0.18); // @color  The share of light that surfaces give back.
uniform vec3 skyColor = vec3(0.6, 0.7, 0.8); // @color  What a ray sees when it misses.
uniform vec3 sunDirection = vec3(0.8, 0.4, 0.2); // @direction  The way toward the sun.
uniform vec3 sunLight = vec3(7.0, 5.0, 3.0); // @range 0 12  The sun's strength in red, green and blue.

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

// All the light that falls on a point of a surface.
vec3 lightAt(vec3 point) {
    vec3 normal = normalAt(point); // @normal normal
    vec3 toSun = normalize(sunDirection);

    // The sun: strong, warm and from one direction.
    float sunShare = lambert(normal, toSun);
    vec3 light = sunLight * sunShare;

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
