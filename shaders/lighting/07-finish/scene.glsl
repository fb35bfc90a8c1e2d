// A ring of glazed clay and its drops, between two endless arcades.
#include "../../lib/sphere-distance.glsl"

uniform float iTime;
uniform bool motion = true; // Let the drops circle and swing.
uniform bool smoothBlend = true; // Melt the drops and the ring together instead of leaving a crease.
uniform float blendWidth = 0.12; // @range 0.01 0.3  How near two shapes must be to start melting.
uniform vec3 clayColor = vec3(0.004, 0.12, 0.17); // @color  The glaze on the ring and the drops.
uniform vec3 stoneColor = vec3(0.3, 0.2, 0.14); // @color  The stone of the floor and the arches.

const float FLOOR_Y = -0.4;
const vec3 RING_CENTER = vec3(0.0, 0.08, -0.4);
const int DROP_COUNT = 5;

// Set once for each pixel, because the field is sampled hundreds of times.
vec3 dropCenters[DROP_COUNT];

void placeDrops() {
    float time = motion ? iTime : 0.0;
    for (int i = 0; i < DROP_COUNT; i++) {
        // Each drop circles the middle, and swings in and out through the ring.
        float angle = 1.257 * float(i) + 0.25 * time + 0.7;
        float reach = 0.33 + 0.24 * sin(1.9 * float(i) + 0.7 * time + 4.7);
        dropCenters[i] = reach * vec3(cos(angle), sin(angle), 0.0);
    }
}

// The union of two fields, with a fillet where they meet.
float blend(float a, float b) {
    // 1 where the two are equal, and 0 once they differ by blendWidth.
    float closeness = smoothBlend ? max(1.0 - abs(a - b) / blendWidth, 0.0) : 0.0;

    // Lowering the field there adds material to the crease.
    return min(a, b) - 0.25 * blendWidth * closeness * closeness;
}

// What lies inside both fields, as max() would give, but with a rounded edge.
float overlap(float a, float b) {
    const float rounding = 0.015;
    vec2 past = vec2(a, b) + rounding;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - rounding;
}

float clayDistance(vec3 point) {
    vec3 local = point - RING_CENTER;

    // A ring is every point near enough to a circle.
    float clay = length(vec2(length(local.xy) - 0.38, local.z)) - 0.045;
    for (int i = 0; i < DROP_COUNT; i++) {
        float radius = 0.1 - 0.01 * float(i);
        clay = blend(clay, sphereDistance(local - dropCenters[i], radius));
    }
    return clay;
}

float stoneDistance(vec3 point) {
    float ground = point.y - FLOOR_Y;

    // A round plinth: near the axis, and also low.
    float plinth = overlap(length(point.xz - RING_CENTER.xz) - 0.36, ground - 0.06);

    // A wall on each side, less a round-topped opening in every unit along z.
    float wall = max(abs(abs(point.x) - 1.45) - 0.09, point.y - 0.95);
    vec2 fromArch = vec2(mod(point.z, 1.0) - 0.5, max(point.y - 0.4, 0.0));
    float opening = length(fromArch) - 0.39;
    return min(min(ground, plinth), overlap(wall, -opening));
}

// The distance field: how far a point is from the nearest surface.
float sceneDistance(vec3 point) { // @field
    return min(clayDistance(point), stoneDistance(point));
}

// The colour of the surface at a point, and in w how glossy it is.
vec4 materialAt(vec3 point) {
    if (clayDistance(point) < stoneDistance(point)) {
        return vec4(clayColor, 1.0);
    }
    if (point.y > FLOOR_Y + 0.003) {
        return vec4(stoneColor, 0.0);
    }

    // Light and dark tiles, laid diagonally.
    vec2 tile = floor(2.0 * vec2(point.x + point.z, point.x - point.z));
    float shade = mod(tile.x + tile.y, 2.0) < 0.5 ? 1.0 : 0.45;
    return vec4(shade * stoneColor, 0.15);
}
