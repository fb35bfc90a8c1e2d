#ifdef GL_ES
precision highp float;
#endif

uniform float time;
uniform vec2 mouse;
uniform vec2 resolution;
uniform sampler2D backbuffer;

void main(void) {
    vec2 uv = gl_FragCoord.xy / resolution;
    vec2 p = (uv - mouse) * vec2(resolution.x / resolution.y, 1.0);

    vec3 color = vec3(0.0);
    for (int i = 0; i < 12; i++) {
        float n = float(i);
        float angle = 0.5236 * n + 0.8 * time;
        vec2 spark = vec2(0.5 * cos(angle), 0.1 * sin(3.0 * angle + time) - 0.18);
        vec3 heat = vec3(1.0, 0.55, 0.25) + 0.2 * sin(n) * vec3(0.0, 1.0, 0.5);
        color += heat * 0.0005 / (dot(p - spark, p - spark) + 0.0002);
    }

    // Read the last frame from a little below, so that it rises and wavers.
    vec2 wind = vec2(0.002 * sin(18.0 * uv.y - 2.0 * time + 9.0 * uv.x), 0.008);
    vec3 smoke = texture2D(backbuffer, uv - wind).rgb;

    // The back buffer has 8 bits: without the subtraction, faint smoke would never go.
    smoke = smoke * vec3(0.985, 0.95, 0.93) - 0.004;
    gl_FragColor = vec4(max(color, smoke), 1.0);
}
