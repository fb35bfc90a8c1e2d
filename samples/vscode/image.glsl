#iChannel0 "file://scene.glsl"
#iChannel0::MinFilter "Linear"
#iChannel0::MagFilter "Linear"
#iChannel0::WrapMode "Mirror"

#iUniform float mirrors = 8.0 in { 2.0, 16.0 } step 1.0
#iUniform float zoom = 1.0 in { 0.3, 3.0 }
#iUniform color3 tint = color3(1.0, 0.95, 0.9)

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float radius = length(p);

    // Fold the whole circle into half of one wedge.
    float wedge = 6.2832 / mirrors;
    float angle = radius > 0.0 ? atan(p.y, p.x) : 0.0;
    angle = abs(mod(angle, wedge) - 0.5 * wedge) + 0.05 * iTime;

    // Look into the other pass, which has the picture's shape.
    vec2 q = 0.5 * radius / zoom * vec2(cos(angle), sin(angle));
    vec2 uv = 0.5 + q * vec2(iResolution.y / iResolution.x, 1.0);
    vec3 color = texture(iChannel0, uv).rgb * tint;
    fragColor = vec4(color * 1.2 / (1.0 + 0.6 * radius * radius), 1.0);
}
