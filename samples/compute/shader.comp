#version 430
layout(local_size_x = 8, local_size_y = 8) in;

// The sum of the samples so far, with their number in alpha.
layout(rgba32f) uniform image2D sum;
uniform float lampSize = 0.35; // @range 0 1

const vec3 ball = vec3(0, 0, -3.2);

// The distance along the ray to the ball, whose radius is 1; negative for a miss.
float hitBall(vec3 origin, vec3 direction) {
    float nearest = dot(ball - origin, direction);
    float halfChord2 = 1 - dot(ball - origin, ball - origin) + nearest * nearest;
    return halfChord2 < 0 ? -1 : nearest - sqrt(halfChord2);
}

// Three numbers within 0..1 that differ for each seed.
vec3 random(uvec3 seed) {
    for (int round = 0; round < 3; round++) {
        seed = (seed + seed.yzx * 40503u + 1u) * 2654435761u;
        seed ^= seed >> 15;
    }
    return vec3(seed >> 8) / 16777216.0;
}

vec3 trace(vec3 direction, vec3 toLamp) {
    float toBall = hitBall(vec3(0), direction);
    if (toBall < 0 && direction.y >= 0) return mix(vec3(0.7, 0.75, 0.8), vec3(0.2, 0.35, 0.7), direction.y);
    vec3 point = direction * (toBall > 0 ? toBall : -1 / direction.y);
    vec3 normal = toBall > 0 ? point - ball : vec3(0, 1, 0);
    float lit = toBall < 0 && hitBall(point, toLamp) > 0 ? 0 : max(dot(normal, toLamp), 0);
    return (toBall > 0 ? vec3(0.9, 0.25, 0.1) : vec3(0.6)) * (0.08 + lit);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    vec2 size = imageSize(sum);
    vec4 before = imageLoad(sum, pixel);
    vec3 chance = random(uvec3(pixel, before.a));
    vec2 p = (2 * (pixel + chance.xy) - size) / size.y;
    vec3 toLamp = normalize(vec3(-0.8, 0.8, 0.3) + lampSize * (2 * chance.zxy - 1));
    imageStore(sum, pixel, before + vec4(trace(normalize(vec3(p, -1.6)), toLamp), 1));
}
