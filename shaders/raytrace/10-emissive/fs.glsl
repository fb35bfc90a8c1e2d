#version 330 core

#include "../../lib/sphere.glsl"
#include "scene.glsl"

flat in vec3 rayOrigin;
in vec3 rayDirection;
out vec4 fragColor;

uniform float reflectivity = 0.9; // @range 0 0.95  The share of a ray's power that a white mirror keeps.
uniform float minPower = 0.01; // @range 0.001 0.5 @log  A ray weaker than this is dropped.
uniform float exposure = 1.0; // @range 0.1 10 @log  How bright the picture is.

// The distance to the nearest sphere, or NO_HIT. Also says which sphere it is.
float intersectScene(Ray ray, out Sphere nearest) { // @ray ray.origin, ray.direction
    float nearestT = NO_HIT;
    nearest = SPHERES[0];
    for (int i = 0; i < SPHERE_COUNT; i++) {
        float t = intersectSphere(ray, SPHERES[i].center, SPHERES[i].radius); // @paint SPHERES[i].color
        if (t < nearestT) {
            nearestT = t;
            nearest = SPHERES[i];
        }
    }
    return nearestT; // @hit nearestT
}

// The light that comes back along a ray.
vec3 trace(Ray ray) {
    vec3 power = vec3(1.0);
    while (max(power.r, max(power.g, power.b)) >= minPower) {
        Sphere sphere;
        float t = intersectScene(ray, sphere);
        if (t == NO_HIT) {
            break;
        }
        vec3 point = pointAt(ray, t);
        vec3 normal = normalize(point - sphere.center); // @normal normal

        // 1 where the ray meets the sphere head on, and 0 at its rim.
        float facing = clamp(-dot(ray.direction, normal), 0.0, 1.0);

        // An emitter ends the path. Fading toward the rim makes it a soft glow.
        if (sphere.emits) {
            return power * sphere.color * pow(vec3(facing), sphere.fade);
        }

        // A mirror takes its share of the power, and less at a grazing angle.
        power *= reflectivity * mix(sphere.color, vec3(1.0), pow(1.0 - facing, 5.0));
        ray = Ray(point + 1e-4 * normal, normalize(reflect(ray.direction, normal)));
    }
    return vec3(0.0);
}

void main() {
    // Blending between the corners does not keep a length, so set it to 1 here.
    Ray ray = Ray(rayOrigin, normalize(rayDirection)); // @screen rayOrigin + rayDirection

    // Light has no upper limit: ease it into 0..1, then allow for the screen's gamma.
    vec3 light = exposure * trace(ray);
    vec3 color = pow(light / (1.0 + light), vec3(0.4545));
    fragColor = vec4(color, 1.0);
}
