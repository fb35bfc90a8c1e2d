#version 330 core

#include "../../lib/cast.glsl"
#include "../../lib/lambert.glsl"
#include "../../lib/quick-normal.glsl"
#include "scene.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform bool softShadows = true; // Blur shadows with distance from what casts them.
uniform bool occlusion = true; // Darken corners that see little of the sky.
uniform bool skyGradient = true; // Shade the sky from horizon to zenith.
uniform bool fog = true; // Fade far things into the sky.
uniform bool antiAliasing = true; // Average four rays for each pixel. Turn this off for speed.
uniform vec3 sunDirection = vec3(0.72, 0.6, 0.33); // @direction  The way toward the sun.
uniform vec3 sunLight = vec3(8.0, 4.8, 2.4); // @range 0 12  The sun's strength in red, green and blue.
uniform vec3 skyLight = vec3(0.2, 0.42, 0.9); // @range 0 3  The sky's strength in red, green and blue.
uniform vec3 bounceLight = vec3(0.7, 0.28, 0.12); // @range 0 3  The strength of the light that the ground gives back.
uniform float sunSize = 0.04; // @range 0.01 0.4 @log  How wide the sun looks. Wider gives softer shadows.
uniform float fogDensity = 0.11; // @range 0.02 0.6  How thick the air is.

// The light that comes from the sky in a direction.
vec3 skyAt(vec3 direction) {
    if (!skyGradient) {
        return vec3(0.6, 0.7, 0.8);
    }

    // Haze is thickest at the horizon, and thins out quickly above it.
    float haze = exp(-6.5 * max(direction.y, 0.0));
    vec3 sky = mix(vec3(0.01, 0.13, 0.42), vec3(1.7, 0.85, 0.42), haze);

    // A high power of the cosine is a narrow glow round the sun.
    float nearSun = lambert(direction, normalize(sunDirection));
    return sky + sunLight * (0.04 * pow(nearSun, 8.0) + 2.0 * pow(nearSun, 400.0));
}

// How much of the sun can be seen from a point of a surface, from 0 to 1.
float sunVisibility(vec3 point, vec3 normal, vec3 toSun) { // @shadow
    Ray shadowRay = Ray(point + 2.0 * hitDistance * normal, toSun); // @ray shadowRay.origin, toSun
    float visible = 1.0;
    float t = 0.02;
    for (int i = 0; i < 64 && t < 6.0; i++) {
        float gap = sceneDistance(pointAt(shadowRay, t)); // @march t, gap
        if (gap < hitDistance) {
            return 0.0; // @hit t
        }

        // gap / t is about the angle by which the ray clears the nearest thing.
        visible = min(visible, gap / (t * sunSize));

        // Short strides catch the narrowest place more surely.
        t += max(0.6 * gap, 0.01);
    }
    return softShadows ? smoothstep(0.0, 1.0, visible) : 1.0;
}

// How open a point's surroundings are: 1 on a plain, and less in a corner.
float openness(vec3 point, vec3 normal) {
    float open = 0.0;
    for (int i = 1; i <= 4; i++) {
        // With nothing else nearby, the field here would equal the height.
        float height = 0.05 * float(i);
        open += 0.25 * clamp(sceneDistance(point + height * normal) / height, 0.0, 1.0);
    }
    return open * open;
}

// The light that leaves a point of a surface toward the eye.
vec3 shade(vec3 point, vec3 viewDirection) {
    vec3 normal = normalAt(point); // @normal normal
    vec3 toSun = normalize(sunDirection);
    vec4 material = materialAt(point);
    float visible = sunVisibility(point, normal, toSun);
    float open = occlusion ? openness(point, normal) : 1.0;

    // The same three lights. The sun has its shadow, and the domes have occlusion.
    vec3 light = sunLight * lambert(normal, toSun) * visible;
    light += skyLight * (0.5 + 0.5 * normal.y) * open;
    light += bounceLight * (0.5 - 0.5 * normal.y) * open;

    // A glossy surface also mirrors the sky, most of all at a grazing angle.
    vec3 mirrored = reflect(viewDirection, normal);
    float grazing = clamp(1.0 + dot(viewDirection, normal), 0.0, 1.0);
    float seesSky = open * smoothstep(-0.15, 0.1, mirrored.y);
    vec3 gloss = skyAt(mirrored) * mix(0.06, 0.7, pow(grazing, 4.0)) * seesSky;
    gloss += sunLight * pow(lambert(mirrored, toSun), 60.0) * visible * 0.4;
    return material.rgb * light + material.w * gloss;
}

// The finished colour that one ray sees.
vec3 render(Ray ray) {
    vec3 sky = skyAt(ray.direction);
    vec3 color = sky;
    float t = castRay(ray);
    if (t < NO_HIT) {
        // The share of the surface's light that gets through the air.
        float depth = fogDensity * t;
        float clarity = fog ? exp(-depth * depth) : 1.0;
        color = mix(sky, shade(pointAt(ray, t), ray.direction), clarity);
    }

    // Ease bright light toward 1 instead of clipping it, then correct for gamma.
    color = 1.0 - exp(-color);
    return pow(max(color, 0.0), vec3(0.4545));
}

void main() {
    placeDrops();

    // How the direction changes from this pixel to the next, across and up.
    vec3 across = dFdx(rayDirection); // @screen rayOrigin + rayDirection
    vec3 up = dFdy(rayDirection);

    // Spread a small grid of rays evenly over the pixel, and take their mean.
    int side = antiAliasing ? 2 : 1;
    vec3 color = vec3(0.0);
    for (int i = 0; i < side * side; i++) {
        vec2 offset = (vec2(i % side, i / side) + 0.5) / float(side) - 0.5;
        vec3 direction = rayDirection + offset.x * across + offset.y * up;
        color += render(Ray(rayOrigin, normalize(direction)));
    }
    fragColor = vec4(color / float(side * side), 1.0);
}
