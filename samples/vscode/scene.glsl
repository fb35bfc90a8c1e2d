// Drifting stained glass: each pixel takes the colour of its nearest seed.

vec2 random(vec2 cell) {
    vec2 n = vec2(dot(cell, vec2(41.3, 17.9)), dot(cell, vec2(23.7, 59.1)));
    return fract(sin(n) * 317.7);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = 11.0 * (fragCoord - 0.5 * iResolution.xy) / iResolution.y;
    float nearest = 9.0, second = 9.0, hue = 0.0;
    for (int i = 0; i < 9; i++) {
        vec2 cell = floor(p) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 chance = random(cell);
        float d = distance(p, cell + 0.5 + 0.35 * sin(0.4 * iTime + 6.2832 * chance));
        second = min(second, max(nearest, d));
        if (d < nearest) {
            nearest = d;
            hue = chance.x;
        }
    }

    // The lead runs where two seeds are equally near.
    vec3 glass = 0.5 + 0.5 * cos(4.5 * hue + vec3(0.0, 1.0, 2.2));
    float pane = smoothstep(0.03, 0.08, second - nearest);
    fragColor = vec4(glass * (1.2 - 0.7 * nearest) * pane, 1.0);
}
