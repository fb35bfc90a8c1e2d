#version 330 core

// Polished spheres that circle over still water at sunset.
// It is the tutorial's ray tracer, with a sky and some motion.

out vec4 fragColor;

uniform vec3 iResolution;
uniform float iTime;
uniform mat4 iCamera; // @eye 0 1.1 6 @target 0 1 0
uniform float speed = 0.25; // @range 0 1  How fast the spheres circle.
uniform float ripples = 0.035; // @range 0 0.2  How rough the water is.

const vec3 SUN = normalize(vec3(0.62, 0.11, -1.0));
const float FAR = 1e4;
const int MOONS = 6;

// A centre and, in w, a radius. They are placed once for each pixel.
vec4 spheres[MOONS + 1];

void placeSpheres() {
    spheres[MOONS] = vec4(0.0, 1.25, 0.0, 1.0);
    for (int i = 0; i < MOONS; i++) {
        float angle = speed * iTime + 6.2832 * float(i) / float(MOONS);
        float height = 1.15 + 0.55 * sin(angle + 0.9);
        spheres[i] = vec4(1.75 * cos(angle), height, 1.75 * sin(angle), 0.2 + 0.07 * float(i % 3));
    }
}

vec3 sky(vec3 direction) {
    float up = max(direction.y, 0.0);
    float toSun = max(dot(direction, SUN), 0.0);
    vec3 horizon = mix(vec3(0.75, 0.2, 0.3), vec3(2.2, 0.75, 0.2), pow(0.5 + 0.5 * dot(direction, SUN), 6.0));
    vec3 color = mix(vec3(0.012, 0.04, 0.16), vec3(0.2, 0.14, 0.4), exp(-3.5 * up));
    color = mix(color, horizon, exp(-9.0 * up));

    // Thin clouds are stripes on a ceiling, so they crowd toward the horizon.
    vec2 ceiling = direction.xz / (up + 0.12);
    float stripes = sin(2.3 * ceiling.y + 1.4 * sin(0.7 * ceiling.x + 0.03 * iTime)) * sin(0.9 * ceiling.y + 0.5 * ceiling.x);
    color += 0.22 * horizon * smoothstep(0.15, 1.0, stripes) * smoothstep(0.0, 0.08, up) * exp(-2.5 * up);

    return color + vec3(2.0, 0.9, 0.3) * (0.5 * pow(toSun, 90.0) + 8.0 * smoothstep(0.9991, 0.9994, toSun));
}

// The distance to the nearest surface, or FAR, with its normal and the share
// of light that it mirrors when seen head on.
float trace(vec3 origin, vec3 direction, out vec3 normal, out vec3 tint) { // @ray origin, direction
    float nearest = direction.y < 0.0 ? -origin.y / direction.y : FAR; // @floor 0.0

    // The water is level, and only its normal has waves. They fade with distance.
    vec2 water = origin.xz + min(nearest, 100.0) * direction.xz;
    float fromMiddle = length(water) + 1e-4;
    vec2 slope = water / fromMiddle * sin(7.0 * fromMiddle - 1.6 * iTime) / (1.0 + 0.1 * fromMiddle * fromMiddle);
    slope.y += 0.6 * sin(3.1 * water.y + 1.5 * sin(1.3 * water.x) + iTime) / (1.0 + 0.02 * nearest * nearest);
    normal = normalize(vec3(ripples * slope.x, 1.0, ripples * slope.y));
    tint = vec3(0.1, 0.14, 0.2);

    for (int i = 0; i <= MOONS; i++) {
        vec3 offset = origin - spheres[i].xyz; // @sphere spheres[i].xyz, spheres[i].w
        float b = dot(offset, direction);
        float discriminant = b * b - dot(offset, offset) + spheres[i].w * spheres[i].w;
        float t = -b - sqrt(max(discriminant, 0.0));
        if (discriminant > 0.0 && t > 0.0 && t < nearest) {
            nearest = t;
            normal = (offset + t * direction) / spheres[i].w;
            tint = i == MOONS ? vec3(0.9) : i % 2 == 0 ? vec3(1.0, 0.66, 0.25) : vec3(0.3, 0.85, 0.8);
        }
    }
    return nearest; // @hit nearest < FAR ? nearest : -1.0, normal
}

void main() {
    placeSpheres();

    // The middle of the scene stands a little right of the picture's.
    vec2 p = (2.0 * gl_FragCoord.xy - iResolution.xy) / iResolution.y - vec2(0.5, 0.0);
    vec3 origin = (iCamera * vec4(0.0, 1.1, 6.0, 1.0)).xyz;
    vec3 direction = mat3(iCamera) * normalize(vec3(p, -2.3));
    origin.y = max(origin.y, 0.05);

    vec3 power = vec3(1.0);
    for (int bounce = 0; bounce < 4; bounce++) {
        vec3 normal, tint;
        float t = trace(origin, direction, normal, tint);
        if (t >= FAR) break;

        // Every surface mirrors more at a grazing angle.
        power *= mix(tint, vec3(1.0), pow(clamp(1.0 + dot(direction, normal), 0.0, 1.0), 5.0));
        origin += t * direction + 0.001 * normal;
        direction = reflect(direction, normal);
    }

    // Ease bright light toward 1, then allow for the screen's gamma.
    fragColor = vec4(pow(1.0 - exp(-1.3 * power * sky(direction)), vec3(0.4545)), 1.0);
}
