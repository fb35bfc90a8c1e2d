#version 330 core

out vec4 fragColor;

uniform vec3 iResolution;
uniform mat4 iCamera; // @flat
uniform int iterations = 300; // @range 8 4000  How long to wait for a point to escape.
uniform float colorCycles = 0.3; // @range 0.05 2 @log  How quickly the colours repeat.
uniform float colorShift = 0.1; // @range 0 1  Where the palette starts.

// Far past the 2 that proves an escape, which makes the smooth count accurate.
const float ESCAPE_RADIUS = 64.0;

// How many rounds of z = z^2 + c it takes to escape, or -1 if z stays.
float escapeTime(vec2 z, vec2 c) {
    for (int i = 0; i < iterations; i++) {
        // The complex square: (x + iy)^2 = x^2 - y^2 + 2xyi.
        z = vec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        if (dot(z, z) > ESCAPE_RADIUS * ESCAPE_RADIUS) {
            // Each round doubles log|z|, so the overshoot gives a fraction of a round.
            float overshoot = log2(log(length(z)) / log(ESCAPE_RADIUS));
            return max(float(i + 1) - overshoot, 0.0);
        }
    }
    return -1.0;
}

vec3 palette(float rounds) {
    if (rounds < 0.0) {
        return vec3(0.0);
    }

    // Three waves, out of step. Points that leave at once fade to dark.
    float phase = 0.6 * colorCycles * sqrt(rounds) + colorShift;
    vec3 color = 0.5 + 0.5 * cos(6.2832 * (phase + vec3(0.0, 0.1, 0.22)));
    return color * (1.0 - exp(-0.12 * rounds));
}

void main() {
    vec2 p = (2.0 * gl_FragCoord.xy - iResolution.xy) / iResolution.y;
    p = (iCamera * vec4(p, 0.0, 1.0)).xy;

    // The pixel chooses c, and z starts at zero.
    float rounds = escapeTime(vec2(0.0), 1.2 * p - vec2(0.65, 0.0));
    fragColor = vec4(palette(rounds), 1.0);
}
