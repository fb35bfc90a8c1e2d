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
uniform vec3 bounceLight = vec3(0.7, 0.3, 0.2); // @range 0 3  The strength of the light that the ground gives back.
uniform float surfaceOffset = 2e-3; // @range 1e-5 0.2 @log  How far off its surface a shadow ray starts.
uniform float encodingPower = 0.4545; // @range 0.2 1  One over the screen's gamma. 1 turns the correction off.

// 1 where the sun can be seen from a point of a surface, and 0 where it cannot.
float sunVisibility(vec3 point, vec3 normal, vec3 toSun) { // @shadow
    // Start further out than hitDistance, or the cast would stop on this very surface.
    Ray shadowRay = Ray(point + surfaceOffset * normal, toSun);

    // A ray that escapes has reached the sun, so the point is lit.
    return castRay(shadowRay) == NO_HIT ? 1.0 : 0.0;
}

// All the light that falls on a point of a surface.
vec3 lightAt(vec3 point) {
    vec3 normal = normalAt(point); // @normal normal
    vec3 toSun = normalize(sunDirection);

    // The sun: strong, warm and from one direction.
    float sunShare = lambert(normal, toSun);
    sunShare *= sunVisibility(point, normal, toSun);
    vec3 light = sunLight * sunShare;

    // The sky: a dome overhead. Facing up sees all of it, facing down none.
    float skyShare = 0.5 + 0.5 * normal.y;
    light += skyLight * skyShare;

    // The ground: sunlight coming back up, onto whatever faces down.
    float bounceShare = 0.5 - 0.5 * normal.y;
    light += bounceLight * bounceShare;

    return light;
}

void main() {
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    vec3 color = skyColor;
    float t = castRay(ray);
    if (t < NO_HIT) {
        color = material * lightAt(pointAt(ray, t));
    }

    // The screen will raise each value to the power 2.2, so undo that beforehand.
    color = pow(color, vec3(encodingPower));
    fragColor = vec4(color, 1.0);
}
