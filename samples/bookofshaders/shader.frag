#ifdef GL_ES
precision highp float;
#endif

uniform vec2 u_resolution;
uniform float u_time;
uniform sampler2D u_doubleBuffer0; // r: the water's height, g: its speed

float random(float n) {
    return fract(sin(n * 7.31 + 1.7) * 913.7);
}

vec2 water(vec2 offset) {
    vec2 pixel = clamp(gl_FragCoord.xy + offset, vec2(0.5), u_resolution - 0.5);
    return texture2D(u_doubleBuffer0, pixel / u_resolution).rg;
}

void main() {
    float left = water(vec2(-1.0, 0.0)).r;
    float right = water(vec2(1.0, 0.0)).r;
    float below = water(vec2(0.0, -1.0)).r;
    float above = water(vec2(0.0, 1.0)).r;

#ifdef DOUBLE_BUFFER_0
    // The wave equation: each point is pulled toward the height of its neighbours.
    vec2 here = water(vec2(0.0));
    float pull = left + right + below + above - 4.0 * here.r;
    float speed = 0.995 * here.g + 0.45 * pull;

    // Five drops a second, each shaking one spot while it lasts.
    float drop = mod(floor(5.0 * u_time), 1000.0);
    vec2 spot = vec2(random(drop), random(drop + 0.43)) * u_resolution;
    vec2 away = (gl_FragCoord.xy - spot) / 4.0;
    speed += 0.6 * exp(-dot(away, away)) * sin(31.416 * u_time);

    gl_FragColor = vec4(0.998 * (here.r + speed), speed, 0.0, 1.0);
#else
    // The slope of the water shifts our view of the bottom.
    vec2 slope = vec2(right - left, above - below);
    vec2 st = gl_FragCoord.xy / u_resolution.y;
    vec2 tile = 8.0 * st + 0.6 * slope;
    vec2 inTile = abs(fract(tile) - 0.5);

    float shade = random(dot(floor(tile), vec2(1.0, 19.0)));
    vec3 color = mix(vec3(0.02, 0.36, 0.56), vec3(0.1, 0.6, 0.68), shade);
    float grout = smoothstep(0.45, 0.48, max(inTile.x, inTile.y));
    color = mix(color, vec3(0.55, 0.8, 0.82), 0.6 * grout);
    color *= 0.75 + 0.35 * st.y;

    // Slopes that face the light are brighter.
    color += 0.9 * dot(slope, vec2(0.6, -0.8));
    gl_FragColor = vec4(color, 1.0);
#endif
}
